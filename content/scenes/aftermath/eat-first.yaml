title: Eat first
slot: aftermath
mood: quiet
when:
  facts: [lost, mauled]
text: >
  You get the mechs into a storage shed, just, and find a family living in it. The grandmother, Oyelaran
  Bisset, looks at the state of you and puts more water in the pot. There are five of them and four bowls.
  Nobody mentions the battle, although they must have heard it go wrong. The smallest child is posted at the
  door, and reports that the enemy's search party is six sheds away and being thorough.
options:
  - id: hide
    label: Make your battered mechs look like old junk.
    check: { field: infiltration, speciality: disguise, approach: guile, items: [camo-cloth], hard: true }
    success:
      text: >
        It needs depressingly little work. The searchers find a large family at supper among some scrap,
        with washing hung on it. You are introduced as a cousin, and it sticks.
      bond:
        id: bissets
        name: The Bisset family
        fields: [survival, infiltration, mechanics]
      remember:
        flag: bissets-sheltered
        text: The Bisset family hid you and fed you after {place}.
    failure:
      text: >
        A cooling fan starts up under the washing. You leave through the back wall with the family in your
        hands, and everything they own burns behind you.
      goodwill: -1
      remember:
        flag: bissets-sheltered
        text: The Bisset family lost their home for hiding you after {place}.
  - id: draw
    label: Leave now, noisily, and draw the search off.
    check: { mech: engineering, difficulty: 1 }
    success:
      text: >
        You coax one more mile out of the reactors, trailing smoke like a flag. The shed is never searched.
        Later you find a warm jar wedged behind your seat.
      goodwill: 2
    failure:
      text: >
        You stall forty metres from the door, and have to crawl away in different directions. The searchers
        can see perfectly well where you came from.
      goodwill: -1
      edges: [scattered]
      because: The squad split up to escape a search and has barely found itself again.
  - id: eat
    label: Sit down and eat. It would be rude not to.
    success:
      text: >
        It is mostly hot water, and the best thing that you have ever tasted. Bisset meets the searchers at
        the door and buys them off with her stove. You hear the price being agreed.
      remember:
        flag: bissets-sheltered
        text: Oyelaran Bisset gave up her stove to keep you hidden after {place}.
  - id: share
    label: Put your own rations in the pot.
    needs: { item: extra-rations }
    success:
      text: >
        Real butter. The smell brings the searchers straight to the door, where Bisset sells them a bowl
        each and keeps them talking outside until their sergeant calls them off.
      goodwill: 1
      bond:
        id: bissets
        name: The Bisset family
        fields: [survival, infiltration, mechanics]
      remember:
        flag: bissets-sheltered
        text: You shared a pot with the Bisset family after {place}.
improvised:
  hard: true
  success:
    text: >
      The boots stop outside, and go on. The child at the door is relieved of duty, and given the first
      bowl.
    remember:
      flag: bissets-sheltered
      text: The Bisset family hid you and fed you after {place}.
    goodwill: 1
  failure:
    text: >
      You get away, but the searchers find the footprints, and turn out every family in the row to teach
      them better.
    goodwill: -1
