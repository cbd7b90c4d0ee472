title: Sick parade
slot: approach
when:
  asset: medical-chits
text: >
  The militia who are to go in ahead of you have heard about the pad. They have formed a queue. There are
  thirty of them and a dozen chits left, each signed by the flight surgeon and good for a week in bed. No one
  is pushing. They have put the youngest at the front, and a man whose wife is due, and after that they have
  gone by lot. Their lieutenant is studying a map with his back turned, and has been for some time.
options:
  - id: sort
    label: Examine them, and find who really needs one.
    check: { field: medicine, approach: empathy, hard: true }
    success:
      text: >
        Seven are truly ill, and had not known. The rest, having been looked at properly by someone, feel able
        to go on.
      goodwill: 1
      edges: [ally]
      because: The militia who passed your inspection have come with you.
    failure:
      text: You pass a boy as fit who collapses in the first hundred metres, noisily.
      goodwill: -1
      alarm: 1
    critical:
      text: >
        You find the start of a fever that would have had the whole company in a week. You use one chit, and
        the other twenty-nine would follow you anywhere.
      goodwill: 2
      edges: [ally]
      because: The militia have decided that you are lucky, and have come along.
  - id: enemy
    label: Make one out to an enemy gunner, and have it delivered.
    check: { field: criminal, speciality: forgery, approach: guile, hard: true, items: [personal-drone] }
    success:
      text: >
        A doctor's signature is much the same in any army. He does not ask where it came from. The queue is so
        tickled that it breaks up.
      edges: [thinned]
      because: An enemy gunner has been excused duty.
    failure:
      text: >
        He shows it to his own doctor, who would like to meet this colleague. The pad is traced and cancelled.
      lose: medical-chits
      alarm: 1
  - id: all
    label: Write out all twelve, and go in first yourselves.
    success:
      text: >
        You give them interesting things: gout, nerves, housemaid's knee. The lieutenant turns round and
        regrets that he has too few men to attack.
      lose: medical-chits
      goodwill: 3
      edges: [ambushed]
      because: The militia are in bed, and you are going in first.
  - id: none
    label: Put the pad away.
    success:
      text: >
        The queue stays where it is for a little, and then turns into a column. They go in on time, and draw
        the fire as planned.
      goodwill: -2
      edges: [surprise]
      because: The militia went in first, and drew the fire.
improvised:
  hard: true
  success:
    text: The lieutenant finds a rear area that badly needs guarding by the young and the married.
    goodwill: 1
  failure:
    text: The queue becomes a scuffle, and the pad is torn to bits in it.
    lose: medical-chits
    goodwill: -1
