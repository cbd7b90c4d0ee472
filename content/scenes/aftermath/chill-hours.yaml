title: Chill hours
slot: aftermath
mood: quiet
when:
  arc: { voice: gardener, step: 2 }
text: >
  The pear has dropped its leaves and will not make more. {mate} has worked out why: it has lived in a warm
  cockpit for years, and it is waiting for a winter. It needs a few hundred hours just above freezing. The
  only steady cold near {place} is the mortuary trailer, where an attendant called Ysolde Prakash is booking
  in today's arrivals. "I have forty shelves," she says, "and forty-three people."
options:
  - id: help
    label: Help her with the forty-three first.
    check: { field: medicine, approach: endurance, hard: true }
    success:
      text: >
        You wash and label until your hands are numb, and six are claimed by their families. She puts the pot
        by the door, where she can see it.
      goodwill: 1
    failure:
      text: >
        You cross two labels, and a family is shown the wrong son. Prakash takes the pot anyway, to be rid of
        you.
      goodwill: -1
    critical:
      text: >
        You put names to five who had none, two of them the enemy's. Their company hears of it. The pear gets
        the top shelf.
      goodwill: 1
      edges: [thinned]
      because: One enemy pilot has leave to bury the friends whom you identified.
  - id: cooler
    label: Build it a winter out of a mech's coolant loop.
    check: { field: engineering, approach: reason, hard: true, items: [handheld-printer] }
    success:
      text: >
        It is the size of a hatbox and has real frost. {mate} whispers when passing it. In making it you find
        a blockage that has slowed the whole squad.
      edges: [time]
      because: Your coolant has run clear since you built the pear its winter.
    failure:
      text: The box works beautifully. The mech that it is plumbed into now boils on any long march.
      edges: [rushed]
      because: You had to halt and cool a mech that shares its coolant with a pear tree.
  - id: outside
    label: Hang it in the shadow of the next orbital lighter.
    needs: { background: spaceborn }
    success:
      text: >
        At home you kept the butter that way: a sealed can, three socks and the shady side of the hull. The
        crew grow attached, and start asking where you would like to be dropped.
      edges: [forward]
      because: The lighter crew who mind the pear set you down exactly where you liked.
  - id: larder
    label: Empty the squad's beer out of the mess cooler.
    success:
      text: >
        It all has to be drunk that night. {mate} tucks the pot in among the empty racks and wishes it a good
        sleep.
      restore: true
      edges: [ambushed]
      because: The squad is still paying for the night it emptied the cooler.
improvised:
  hard: true
  success:
    text: >
      The pear gets its winter. {mate} looks in on it daily with a torch, and brings you soup for no stated
      reason.
    restore: true
  failure:
    text: >
      It winters in a field ambulance's blood locker, until the driver finds it and tells everyone.
    goodwill: -1
