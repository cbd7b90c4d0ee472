title: Two governments
slot: aftermath
mood: twist
when:
  facts: [won]
text: >
  {place} has been free for an hour and has two governments. One is the council that stayed, kept the lights
  on, and signed whatever {enemy} put in front of it. The other has been living in the ducts, blowing up the
  lights. Both have set up a table in the same hall, and each has a list of the other for you to arrest. The
  duct people have the guns. The council knows where the stopcocks are.
options:
  - id: merge
    label: Push the tables together, and stay until they sit.
    check: { field: etiquette, speciality: political, approach: patience, hard: true }
    success:
      text: >
        It takes six hours to agree on who has the chair, and by then they are too tired to shoot. The first
        item is drains.
      goodwill: 2
    failure:
      text: You address the wrong one as Chairman. Both walk out, and there are shots in the night.
      goodwill: -1
      front: 1
    critical:
      text: >
        The council's clerk turns out to have been leaving the ducts their food. She had never said. It is
        hard to keep the lists up after that.
      goodwill: 2
      front: -1
  - id: after
    label: Tell the duct people what happened when your side won.
    needs: { background: rebel }
    success:
      text: >
        You had a list too, and got to the end of it, and then nobody could work the water. Their captain
        listens. She leaves the council its table and brings her fighters to you.
      edges: [ally]
      goodwill: 1
      because: The fighters from the ducts have found something better to do than govern.
  - id: ducts
    label: Recognise the ones who fought.
    success:
      text: >
        The council is marched off in its good coats. The new government lends you its best crew, and asks if
        you know anything about sewage.
      edges: [ally]
      goodwill: -1
      because: A government that you put in office has sent its best crew.
  - id: council
    label: Recognise the ones who kept things running.
    success:
      text: >
        The lights stay on, and the council's files on the enemy are immaculate. The others go back into the
        ducts.
      edges: [marked]
      goodwill: -1
      because: A council that worked for the enemy has handed you its files.
improvised:
  hard: true
  success:
    text: They agree to take alternate days until there can be an election.
    goodwill: 1
  failure:
    text: They find one thing to agree on, and pass a joint motion asking you to leave.
    goodwill: -1
