title: What the cook heard
slot: base
mood: quiet
weight: 3
when:
  flags: [cook-saved]
text: >
  Dorrit Anand has turned up in the base kitchen, having nowhere else, and the food has improved beyond
  recognition. Late one night she brings you a bowl that you did not order and stays while you eat it. "I
  never gave names," she says. "But I put out the officers' dinners, and I talked. About who'd had a baby,
  whose son was home. I was only being pleasant. I have been counting, and I think it was four."
options:
  - id: families
    label: Go with her to the four houses.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true, difficulty: 1 }
    success:
      text: >
        Two doors are shut in her face. At the third she is slapped, and then asked in. The fourth family
        has only ever wanted to know how it happened.
      goodwill: 2
      remember:
        flag: cook-confessed
        text: You stood beside Dorrit Anand while she told four families what she had done.
    failure:
      text: >
        The first house fetches the other three. You get her back through the gate with a torn sleeve, and
        now it is known that you shelter an informer.
      goodwill: -2
  - id: listen
    label: Ask what the officers said back.
    check: { field: perception, approach: patience, hard: true }
    success:
      text: >
        She has a waiter's memory. Who drinks, who sulks, who will never move before breakfast: it takes all
        night, and she seems to stand straighter for it.
      asset:
        id: table-talk
        name: The enemy officers' table talk
        fields: [persuasion, intimidation, infiltration]
      edges: [surprise]
      because: You know from their old cook when these officers are at breakfast.
    failure:
      text: >
        You are too eager, and she sees it. "That's just how they asked," she says. She is gone by morning,
        and the base goes back to food that makes it ill.
      edges: [ambushed]
      because: Half the squad has been ill since the cook left.
  - id: trace
    label: Look for the four in the prisoner lists.
    check: { field: hacking, approach: endurance, items: [omnihook], hard: true }
    success:
      text: >
        One is dead. Three are in a labour camp under misspelt names, and once they have names they can be
        exchanged. She cooks for the homecoming and stays in the kitchen.
      goodwill: 1
      bond:
        id: anand
        name: Dorrit Anand, cook
        fields: [survival, biology, perception]
    failure:
      text: >
        You find them, and your search is noticed. They are moved, and the enemy takes a closer look at
        whoever was asking.
      edges: [reinforced]
      because: The enemy traced a search of its prison lists to your squad.
  - id: silence
    label: Tell her never to say that again, to anyone.
    success:
      text: >
        She nods, and takes the bowl. She would walk through fire for you now. At the gate, four families go
        on asking if you have heard anything, and can tell that you have.
      bond:
        id: anand
        name: Dorrit Anand, cook
        fields: [survival, biology, perception]
      goodwill: -1
improvised:
  hard: true
  success:
    text: >
      She cries for a bit, tidily, and then asks what she can do. From then on the kitchen's leftovers go to
      four particular doorsteps.
    goodwill: 1
  failure:
    text: >
      The boy who scrubs the pans has been behind the door throughout. It is all over the district by
      morning, with the number doubled.
    goodwill: -1
