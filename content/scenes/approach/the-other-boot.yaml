title: The other boot
slot: approach
mood: quiet
when:
  flags: [told-danos-father]
text: >
  A civilian has been sitting at the last checkpoint for three days, asking every pilot to say a few words.
  When {doer} speaks, he stands up. "That's the voice," he says. It is Dano's father. He has a boot with him,
  in a string bag. He has rung all the other parents, as he said that he would, and all but one have got their
  children out. The last is in the position ahead: a girl called Ottilie, whose mother does not have a
  telephone.
options:
  - id: ring
    label: Get him a line into the girl's cockpit.
    check: { field: electronics, approach: patience, hard: true, items: [omnihook] }
    success:
      text: >
        He tells her who he is and what he has in the bag. He does not raise his voice. Some time later a
        hatch opens, far off, and a small figure climbs down.
      edges: [thinned]
      because: Dano's father talked one last pilot into going home.
    failure:
      text: You get him the whole company, and its major, who has him jammed in mid-sentence.
      alarm: 1
    critical:
      text: >
        He reaches her, and she leaves the channel open to her friends. Those who stay have no heart for it.
      edges: [thinned, surprise]
      because: The enemy has been listening to a dead pilot's father.
  - id: mark
    label: Learn her machine from him, so as not to hit it.
    check: { field: perception, approach: empathy, hard: true, items: [scope] }
    success:
      text: >
        It has a bird on the shoulder. To find it you have to look hard at all the others, and you promise him
        what you can.
      edges: [marked]
      because: You studied every machine ahead, looking for a painted bird.
    failure:
      text: Three of them have birds. You will be looking at shoulders when you should be firing.
      edges: [ambushed]
      because: You are hesitating over every target.
  - id: walk
    label: Let him walk across and fetch her.
    success:
      text: >
        He goes up the middle with his string bag, and nobody on either side can bring themselves to do
        anything. He comes back with her by the sleeve. They know now where he came from.
      edges: [thinned]
      alarm: 2
      because: An old man walked over and took one of their pilots home.
  - id: grave
    label: Tell him where Dano is, and how to get there.
    success:
      text: >
        You draw it for him, and find him a lift to {there}. He wants the boots to be together. He shakes
        hands, having plainly decided beforehand that he would.
      restore: true
      goodwill: 1
improvised:
  hard: true
  success:
    text: >
      He gets word to her. He does not forgive you, he says, but he has stopped needing to talk about it.
    restore: true
  failure:
    text: The checkpoint arrests him as a spy, and you use up your margin in getting him out.
    edges: [rushed]
    because: You had to get Dano's father out of a cell.
