title: The new partner
slot: base
mood: twist
when:
  arc: { voice: joker, step: 2 }
text: >
  A concert party has come to the base, and top of the bill is Dilys Fontaine. She works with a dummy now. It
  has {mate}'s hair, {mate}'s walk and little wheels, and whenever she asks it a question it trundles off the
  stage. The hangar is weeping with laughter. {mate} is at the back with a bunch of flowers, laughing too, and
  has gone the colour of lard. "It's better than I was," {mate} says. "Take these round for me?"
options:
  - id: flowers
    label: Take the flowers round, and put in a word.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true }
    success:
      text: >
        She puts them in the fire bucket, but she adds water. "Is {mate} sleeping?" she asks. You say no.
        "Good." She gives you the dates of the rest of the tour.
      restore: true
    failure:
      text: She works you into the second half. By morning, children in the town are doing your voice.
      goodwill: -1
    critical:
      text: >
        She talks for an hour while taking off her face. She played the enemy's side last month, and remembers
        every house by its size and its guns. She keeps one flower.
      restore: true
      edges: [marked]
      because: A comedian who tours both armies has described your audience.
  - id: wheels
    label: The dummy has a bad wheel. Mend it in the interval.
    check: { field: mechanics, approach: patience, items: [gloo-gun] }
    success:
      text: >
        Inside the head, where only her hand goes, she has kept the label from {mate}'s old dressing-room
        door. You tell {mate}, who needs to go for a walk. The second half is a triumph.
      goodwill: 1
    failure:
      text: >
        It goes off the stage at thirty miles an hour, into the fuse box. She knows whose friend you are.
      edges: [rushed]
      because: The hangar was dark for a day after the concert.
  - id: push
    label: Push {mate} into the aisle, where she can see.
    success:
      text: >
        She sees. She holds the pause exactly as long as it will bear, and says, "The exits are behind you,
        but you know that." It brings the house down. {mate} is useless for a week, and oddly hopeful.
      goodwill: 1
      edges: [scattered]
      because: One of you has been rehearsing an apology instead of the plan.
improvised:
  hard: true
  success:
    text: >
      A card comes back with the empty vase. It says NOT YET. {mate} studies the second word all night.
    restore: true
  failure:
    text: >
      She leaves by the kitchens before the last number, and the town's performance is cancelled.
    goodwill: -1
