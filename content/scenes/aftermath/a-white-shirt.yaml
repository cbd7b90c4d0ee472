title: A white shirt
slot: aftermath
weight: 3
when:
  flags: [truce-broken]
text: >
  There are wounded from both sides lying in the open at {place}, and nobody is fetching them. A medic tried
  an hour ago, with a shirt on a pole, and the shirt is out there too. It has been like this all along the
  front since the truce was broken at {there}. The enemy's stretcher officer comes on the radio, hoarse. "I've
  six of my own I can hear from here," she says. "Give me one reason to think that it isn't you people again."
options:
  - id: walk
    label: Climb down and walk out there, with no shirt.
    check: { field: athletics, approach: conviction, hard: true, dangerous: true }
    success:
      text: >
        You stand in the middle with your arms out until it becomes embarrassing. A door opens on their side,
        and then on yours.
      goodwill: 2
    failure:
      text: >
        A sentry who had a brother at {there} takes his chance. You are fetched in after dark, along with
        those who lasted.
      goodwill: -1
    critical:
      text: >
        You carry one of theirs in first, right up to their guns, and walk back. By the end of the week there
        are white flags in use on the whole front.
      goodwill: 2
      front: -1
  - id: terms
    label: Draw up a truce that needs no trust.
    check: { field: etiquette, speciality: military, approach: reason, hard: true }
    success:
      text: >
        One bearer each, turn about, stripped to the waist, with each side's guns laid on its own man. It is
        slow and insulting, and gets everybody in.
      goodwill: 1
    failure:
      text: You are still on clause five when she says that she can only hear two now, and rings off.
      goodwill: -1
  - id: parley
    label: Offer to sit in their lines as the surety.
    needs: { background: spy }
    success:
      text: >
        You have been exchanged twice and know the form: hands visible, admire the tea. The wounded are all
        brought in. You come home having noticed everything, since you cannot help it.
      goodwill: 1
      edges: [marked]
      because: An hour as a hostage showed you a great deal.
  - id: own
    label: Tell her that it was you, and give her your position.
    success:
      text: >
        There is a long silence with a gunner in it. "Well, at least I know where you are," she says, and
        sends out her bearers. Her superiors make a note.
      goodwill: 1
      edges: [ambushed]
      because: You told the enemy who you are and where to find you.
improvised:
  hard: true
  success:
    text: >
      A single bearer stands up on the far side, and is not shot. After a minute, so does one of yours.
    goodwill: 1
  failure:
    text: They wait for dark. It is a long afternoon, and it gets quieter.
    goodwill: -1
