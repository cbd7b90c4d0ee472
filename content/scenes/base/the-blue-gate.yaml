title: The blue gate
slot: base
mood: quiet
when:
  arc: { voice: quiet, step: 3 }
party: pair
text: >
  The Sarkis family has been resettled four hours from the base, and {mate} has asked you to drive. The house
  has a blue gate and a tarpaulin over half the roof. A woman is on a ladder, doing something hopeless with a
  hammer. {mate} has had the tags in one fist since the second hour, and the edges have drawn blood. You have
  been parked for forty minutes. "Could say I found them," {mate} says. "Could post them."
options:
  - id: words
    label: Help {mate} find the first sentence.
    check: { field: persuasion, speciality: diplomacy, approach: patience, hard: true }
    success:
      text: >
        It comes to nine words. You watch them being said at the foot of the ladder. She strikes {mate} twice,
        and then, much later, points at the hammer.
      want: met
      restore: true
    failure:
      text: >
        Every version you offer is kinder than the truth, and {mate} listens to them all. "No," {mate} says at
        last. "Drive."
      want: lost
    critical:
      text: >
        She hears it to the end and asks whether he was frightened. {mate} talks for an hour. The neighbours,
        who know what it took, carry out a chair for you.
      want: met
      restore: true
      goodwill: 1
  - id: brother
    label: Keep the brother and his shotgun at the gate.
    check: { field: martial-arts, approach: endurance, hard: true, dangerous: true }
    success:
      text: >
        He has guessed from the uniform. You hold him, as gently as you can, for as long as it takes. At last
        his mother calls out that he is to let them both come in.
      want: met
      goodwill: 1
    failure:
      text: >
        He gets past you and fires. It only takes off the wing mirror, but the door is bolted now, with
        nothing said, and the police advise you never to return.
      want: lost
      goodwill: -1
  - id: wait
    label: Take the key out, and wait as long as it takes.
    success:
      text: >
        It takes until the next evening, and you are both posted absent. Then the door of the truck opens, and
        the gate. You do not hear what is said. A lamp is lit, and stays lit.
      want: met
      edges: [rushed, scattered]
      because: Two of you were absent without leave, and missed the briefing.
  - id: post
    label: Say that she has had enough, and turn the truck round.
    success:
      text: >
        {mate} considers it, and puts the chain back on. You are home for supper. {mate} works on the mechs
        all night, and for many nights afterwards.
      want: lost
      edges: [time, dug-in]
      because: One of you has stopped sleeping, and has prepared everything.
improvised:
  hard: true
  success:
    text: >
      {mate} goes up the path. The woman comes down the ladder one rung at a time, already looking at the fist.
    want: met
    restore: true
  failure:
    text: >
      She sees the truck, and waves, thinking that you have come about the roof. It is more than {mate} can
      stand.
    want: lost
