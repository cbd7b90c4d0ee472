title: The perfect host
slot: interlude
mood: twist
when:
  facts: [won]
party: pair
text: >
  The enemy major has surrendered beautifully. He receives you in his sealed dugout, hands over his keys, and
  offers to go through the next position with you on the map, since the war is over for him. First, though, he
  insists on a glass of something. He has been saving it. His orderly pours three, and then goes and stands a
  long way off, looking at the ceiling.
options:
  - id: orderly
    label: Watch the orderly, and choose your moment.
    check: { field: perception, approach: caution, hard: true }
    success:
      text: >
        The man's eyes go to the left-hand glass and flinch. You propose an old custom of exchanging cups. The
        major decides that he would rather talk.
      edges: [marked]
      because: The major preferred telling you everything to drinking his own toast.
    failure:
      text: >
        You avoid the glass with great cunning. It was on the map, and soaks in through the fingers.
      edges: [ambushed]
      because: You handled the major's map, and are seeing two of everything.
    critical:
      text: >
        You ask the orderly, kindly, whether he would like to sit down. He gives up the poison, the radio in
        the stove and the password.
      edges: [marked, surprise]
      alarm: -1
      because: The major's orderly told you everything, including the password.
  - id: notes
    label: Sniff it, and tell him where he went wrong.
    needs: { background: assassin }
    success:
      text: >
        It clouds in anything over forty proof, and he has used enough for a horse. You mention what you would
        have done, and when. He draws you a very accurate map.
      edges: [marked, forward]
      because: The major drew you a map, with a shaking hand.
  - id: swallow
    label: Drink, and deal with it afterwards.
    check: { field: biology, approach: endurance, hard: true, dangerous: true, items: [medi-gel] }
    success:
      text: >
        You know the taste, and what binds it. He watches you finish the bottle, and his nerve goes
        altogether. He calls off the counter-attack himself.
      edges: [thinned]
      because: The major has told his friends that you cannot be killed.
    failure:
      text: It is a different one with the same taste. You are held by the ankles for some time.
      edges: [rushed]
      because: One of you had to be emptied before you could go on.
  - id: decline
    label: Say that you never drink on duty, and lock him in.
    success:
      text: >
        He is hurt. Through the door you hear him tell the stove how many of you there are, but you have his
        keys, and the stores.
      repairs: 1
      alarm: 1
improvised:
  hard: true
  success:
    text: The glasses stay full. The major, deflated, answers a question or two.
    alarm: -1
  failure:
    text: You get out of the dugout with a numb tongue, and he gets out by the other door.
    alarm: 1
