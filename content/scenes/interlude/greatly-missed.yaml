title: Greatly missed
slot: interlude
weight: 3
mood: twist
when:
  facts: [lost]
text: >
  You learn from the enemy's news bulletin that you were all killed. It gives the time and shows some
  wreckage, part of which is yours. Ten minutes later {patron} confirms it, with music. {contact} comes on to
  say a few words, and cannot finish them. The enemy's patrols are being called in for a celebration. All over
  the district, people who were counting on you are switching off their sets.
options:
  - id: dead
    label: Stay dead for another hour.
    success:
      text: >
        You go forward with every transmitter off, listening to your own tributes. Some families start
        packing, and will not forgive the fright.
      edges: [surprise]
      goodwill: -1
      because: The enemy has been told that you are dead.
  - id: alive
    label: Get on the air and deny it.
    success:
      text: >
        {contact} calls you several things, and has to stop again. You can hear cheering behind, and, on
        another band, the patrols being turned round.
      goodwill: 2
      alarm: 1
  - id: haunt
    label: Pay their sentries a visit, as the deceased.
    check: { field: intimidation, approach: guile, hard: true, items: [reactive-makeup] }
    success:
      text: >
        You appear on their screens grey and hollow, asking for your leg back. One crew leaves without
        stopping to be relieved.
      edges: [thinned]
      because: One enemy crew has seen a ghost.
    failure:
      text: Their sergeant asks the ghost to hold on while he gets a bearing.
      alarm: 2
    critical:
      text: It goes round their whole net in minutes. Nobody wants to look at a screen.
      edges: [thinned, surprise]
      because: The enemy believes that the dead are walking.
  - id: fans
    label: Post one picture, with no caption.
    needs: { background: celebrity }
    success:
      text: >
        You have been dead twice before, and know how it is done. The enemy dismisses it as a fake. Your
        admirers identify the spot by a rivet, and one brings a mech.
      edges: [ally]
      because: An admirer refused to believe that you were dead.
improvised:
  hard: true
  success:
    text: Word gets to those who need it, and no further.
    goodwill: 1
  failure:
    text: The enemy checks the wreckage, counts the feet, and cancels the party.
    alarm: 1
