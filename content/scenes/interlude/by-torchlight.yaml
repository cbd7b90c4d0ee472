title: By torchlight
slot: interlude
when:
  flags: [surgeon-refused]
text: >
  The enemy aid post that you have just overrun belongs to Surgeon-Major Ilves. She knows your voice. She goes
  on rolling a bandage while she tells you that she finished the operation at {there} by the light of a
  cigarette lighter, and that he lived, in a way. He is in the corner, folding swabs; it took him a month to
  learn. "Say good morning, Pauli," she says. "These are the people who were in a hurry." Her hand is resting
  near the radio.
options:
  - id: examine
    label: Ask to see his scans.
    check: { field: medicine, approach: empathy, hard: true }
    success:
      text: >
        There is a pocket of pressure that a pilot's implant could relieve, and you carry a spare. It will not
        give him back everything. She takes her hand off the radio to hold the lamp.
      goodwill: 1
      alarm: -1
    failure:
      text: >
        You suggest three things, and she has tried them all. "But do go on," she says. "Take an hour." She
        has already pressed the key.
      alarm: 1
    critical:
      text: >
        You fit the implant together. Pauli looks at the swab in his hand, and asks, crossly, who gave him
        this. Ilves goes outside for a minute, and then patches up your whole squad.
      goodwill: 1
      restore: true
  - id: radio
    label: Get to the radio before she does.
    check: { field: martial-arts, approach: haste, opposed: 1 }
    success:
      text: You are very quick. "Yes," she says, rubbing her wrist. "That's what you're good at."
      edges: [surprise]
      because: The aid post never got its warning off.
    failure:
      text: >
        She only has to lean. You knock over the swabs as well, and Pauli begins to pick them up, one at a
        time.
      alarm: 2
  - id: power
    label: Leave her a power cell that no one can take for the guns.
    success:
      text: >
        It comes out of your own spares. She checks the charge and does not thank you. She does wait until you
        are out of sight before she calls.
      repairs: -1
      goodwill: 1
      edges: [time]
      because: The surgeon gave you a few minutes' start.
  - id: hour
    label: Sit down and fold swabs for an hour.
    success:
      text: >
        Pauli shows you how, and is patient with your mistakes. Ilves times it by her watch. "There," she
        says. "That is how long it was."
      restore: true
      edges: [rushed]
      because: You gave the surgeon her hour, too late.
improvised:
  hard: true
  success:
    text: >
      She moves the radio to a shelf, to make room for a basin. "I am too busy to hate you," she says. "Go
      away."
    alarm: -1
  failure:
    text: >
      "Goodbye, Pauli," you say, and he waves. She is giving your numbers before the flap has closed.
    alarm: 1
