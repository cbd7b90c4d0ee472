name: The Stoppage
opening: >
  Nothing on {planet} is moving. You descend past ore trains stopped on their viaducts and smelters cold for
  the first time in a century. Since Shaft Twelve fell in on three hundred people, and their families were
  billed for the equipment, not one miner has gone below. {Enemy} has sent {commander} to change their
  minds. Your fee was raised in a bucket, passed from hand to hand. {contact} tells you the total, to the
  coin, so that you will know. {elder} has found you beds, and does not say whose they were.
patron:
  name: the Strike Committee
  wants: The Committee wants safe shafts, cancelled debts and the dead of Shaft Twelve brought up.
enemy:
  name: the Brandt-Oyama Combine
  wants: The Combine wants ore moving by the end of the quarter, at any cost that can be written off.
locals:
  name: the Tenants' League
  wants: The League wants its families housed and breathing, in towns where the company owns the air.
doctrine: { defender: 3, controller: 2, line: 1.5, artillery: 0.5 }
fronts:
  - name: The Empty Bucket
    text: The strike fund is running dry while the company seizes whatever is sent to fill it.
    advance:
      - Strike pay is down again, and there are more wedding rings in the pawnshop window.
      - The soup kitchen has begun to serve the children in two sittings, on alternate days.
      - The pawnshop has stopped taking rings. The men are bringing in their tools.
    doom: >
      The treasurer turns the bucket over and a button falls out. Next morning the hooter sounds, as it has
      every morning, and this time a door opens. Then the whole street. They walk to the cages without
      looking at each other, and {contact} goes last, carrying a lamp like everybody else.
  - name: New Hands
    text: The company is shipping in indentured crews, asleep, who have not been told of any strike.
    advance:
      - Another barge of sleepers has docked, and another shaft has smoke at its chimney.
      - The new hands have been given the strikers' houses, with the strikers' curtains still up.
      - The night shift whistle has blown for the first time since the walkout.
    doom: >
      Forty thousand strangers wake in debt and are marched below. The ore trains start to roll. Nobody
      troubles to break the strike now; the strikers are simply listed as former residents, and given a week
      to leave {planet}. The new crews are told that Shaft Twelve is a good, dry place to work.
  - name: The Riot Clause
    text: If the company can show enough disorder, its charter lets it clear the towns from orbit.
    advance:
      - Men whom no neighbour knows have started another fire, with company cameras already in place.
      - The company's lawyers have asked for a count of broken windows, and sent men round to help it along.
      - A new star hangs over the towns at dusk. It does not move, and it has gun ports.
    doom: >
      A judge four systems away reviews the footage and finds that a state of riot exists. The notice gives
      the pit towns six hours. You spend them carrying people out in ore skips, and are on the ridge with
      {elder} when the first bright line comes down on the union hall.
places:
  - { name: Company Row, biome: city }
  - { name: Payday Street, biome: city }
  - { name: Dividend Heights, biome: city }
  - { name: the North Picket, biome: trenches }
  - { name: the Gatehouse Cuttings, biome: trenches }
  - { name: Number Four Smelter, biome: hangar }
  - { name: the Lamp Hall, biome: hangar }
  - { name: the Wagon Shops, biome: hangar }
  - { name: the Tailings, biome: marsh }
  - { name: Verdigris Ponds, biome: marsh }
  - { name: the Big Cut, biome: badlands }
  - { name: Widow's Spoil, biome: badlands }
  - { name: the Ore Tether, biome: hull }
  - { name: the Hiring Barge, biome: hull }
finale:
  name: Quarter Day
  place: the Counting House
  biome: hangar
  objective: destroy
  subject: the great ledger
  brief: >
    Every debt on {planet} is kept in one machine: each breath, boot and coffin charged to five generations.
    The Combine never allowed a copy, for fear of auditors, and has borrowed against it to the hilt. Without
    it there is nothing to pay {commander} with. "We asked nicely for two hundred days," says {contact}.
    "The clerks have left the doors unlocked and gone to lunch." Get into the Counting House and put the
    great ledger beyond repair.
epilogue:
  won: >
    The ledger burns for two days, and people bring their children to see. By the third the Combine's
    guards, unpaid, are asking the pickets about work. The receivers sign everything that {contact} puts in
    front of them. When the cages finally go down again they go to Shaft Twelve, and come up slowly, three
    hundred times, while {elder} reads the names. You are given a union card. Under Trade, the secretary has
    written "heavy lifting".
  lost: >
    The ledger survives, and adds the damage to everybody's account. The strike ends on its two hundred and
    ninth day. {contact} is blacklisted on thirty worlds; you are invoiced, at every port, for the rest of
    your life. The shafts are no safer. But once a year, at the hour when Twelve fell in, every machine on
    {planet} stops for one minute, and the company has never been able to find the fault.
  fallen: >
    The miners have a way of doing this, having had the practice. A brass tag is stamped with the name
    {pilot} and hung on the board in the lamp room, on the side for those still below. The whole town walks
    behind the band. The Combine sends a bill for the removal of the wreck, and {contact} nails it up in the
    union hall. The bucket goes round again that night, but there is not enough in it for more cavalry.
