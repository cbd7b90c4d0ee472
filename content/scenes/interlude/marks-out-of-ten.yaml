title: Marks out of ten
slot: interlude
when:
  facts: [rival-won]
text: >
  A drone drops a parcel at your feet and leaves. Inside is a piece of your own armor, from the day that
  {rival} beat you, cleaned and labelled. There are also four pages of notes. They go through that fight move
  by move, in a small clear hand, and they are entirely fair. "I am told that you are the best they have," the
  last page says, "and I should like that to be true. Please attend to point six." Point six is underlined
  twice.
options:
  - id: attend
    label: Attend to point six.
    check: { mech: agility, difficulty: 1 }
    success:
      text: >
        You do drop your shoulder. It takes forty tries to stop, and then the whole machine feels a size
        smaller and a second quicker.
      edges: [time]
      because: You have taken an enemy's advice, and move the faster for it.
    failure:
      text: You think about your shoulder so hard that you forget your feet.
      damage: 3
    critical:
      text: >
        You cure it, and see how to put it back on purpose. They have all been told to watch for that shoulder.
      edges: [surprise, time]
      because: The enemy is watching for a fault that you no longer have.
  - id: read
    label: Read the notes for what they say about the writer.
    check: { field: perception, approach: reason, hard: true }
    success:
      text: >
        Every remark is made from the same distance, and assumes covering fire from the left. You can draw
        their whole formation from it.
      edges: [marked]
      because: The ace's helpful notes gave away the enemy's formation.
    failure:
      text: You conclude that it is all a bluff, and that point six is your great strength.
      edges: [ambushed]
      because: You ignored some sound advice.
  - id: reply
    label: Send back a list of {rival}'s own faults.
    success:
      text: >
        It runs to six pages, and everybody contributes. Some of it is about the paintwork. The drone that
        takes it also notes where it was posted.
      restore: true
      alarm: 1
  - id: plate
    label: Bolt the armor back on and burn the rest.
    success:
      text: >
        It has been repaired better than your own crew would have done it. You try not to mind, and mind all
        the way to the next position.
      damage: -4
      edges: [ambushed]
      because: You are still arguing in your head with four burnt pages.
improvised:
  hard: true
  success:
    text: >
      Something in the notes goes home, though you would not admit to which. The squad closes up and moves
      better.
    edges: [dug-in]
    because: The ace's criticism has made you careful.
  failure:
    text: The label on the armor is a tracker. Point nine did warn you about accepting things.
    alarm: 1
