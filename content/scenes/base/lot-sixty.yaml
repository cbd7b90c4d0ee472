title: Lot sixty
slot: base
mood: twist
when:
  arc: { voice: reckoner, step: 3 }
text: >
  The firm that owns {mate}'s sister has gone bankrupt, and its people are being sold over the Omninet in
  order of height. Noor is lot sixty. {mate} has every manna of nine years' saving in one account, and it
  would be enough, except for a deep-mining concern that has bought the last fourteen lots without appearing
  to look. On the screen, Noor is standing very straight. {mate} has stopped counting, and the room is
  horribly quiet.
options:
  - id: bid
    label: Read the other bidder, and call the bids.
    check: { field: perception, approach: bargaining, opposed: 1 }
    success:
      text: >
        It is a program, and it stops at a round number. You go one manna over. {mate} has four left, and
        counts them several times.
      want: met
      restore: true
    failure:
      text: >
        You take its pause for a limit. It was only the lag. The hammer falls while {mate} is turning to ask
        you.
      want: lost
    critical:
      text: >
        You run it dry on lots fifty-five to fifty-nine, buying none. Noor goes for the reserve, and {mate}
        frees two children from {planet} with the change.
      want: met
      goodwill: 2
  - id: cut
    label: Drop the miners' connection for ten seconds.
    check: { field: hacking, approach: haste, hard: true, items: [omnihook] }
    success:
      text: >
        "No further bids?" says the auctioneer, surprised. Noor looks into the wrong camera and says {mate}'s
        real name.
      want: met
      restore: true
    failure:
      text: >
        You drop your own. When the picture returns they are on lot sixty-two, and the base's cipher has been
        out in the open.
      want: lost
      edges: [reinforced]
      because: The enemy read your signals on the night of the auction.
  - id: pledge
    label: Put up the squad's spare parts as well.
    success:
      text: >
        It takes every actuator and plate that you have in store. The crew chief carries them to the scales
        herself. "Sold," says the screen, and {mate} sits down on the floor.
      want: met
      edges: [ambushed, scattered]
      because: Your spares went to buy a woman's freedom, and the mechs are limping.
  - id: hold
    label: Let {mate} bid alone. The squad's stores are for the war.
    success:
      text: >
        It is over in forty seconds. {mate} writes down the name of the buyer, asks where payments should be
        sent, and reports early for duty.
      want: lost
      edges: [time, dug-in]
      because: Your stores are full, and one of you does nothing now but work.
improvised:
  hard: true
  success:
    text: >
      The hammer falls, and the number beside it is {mate}'s. A ticket for one, outbound, costs extra. The
      whole hangar chips in.
    want: met
    goodwill: 1
  failure:
    text: >
      Lot sixty goes to the miners. She has been told that there was another bid, and she nods as she is led
      off.
    want: lost
