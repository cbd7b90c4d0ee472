title: The fish course
slot: base
text: >
  Deputy Minister Ossuna has come out from {patron} to see the war, and is seeing it from the head of a
  table laid for thirty. You have been seated beside her as a treat. Over the fish she explains that she has
  one reserve company to give away, and a rival who wants it for a parade. She also has a nephew, down by
  the salt, who has bought a mech and would love to be shot at, safely.
options:
  - id: lobby
    label: Make the case for the reserve, between courses.
    check:
      field: etiquette
      speciality: political
      approach: bargaining
      items: [reactive-makeup]
      hard: true
      difficulty: 1
    success:
      text: >
        You never mention the front. You mention how well her rival will look, leading a parade. The company
        has its orders before the cheese.
      front: -1
    failure:
      text: >
        You make your case to the wrong neighbour, who is the rival. He takes the reserve, and your sector's
        artillery too, for the salutes.
      edges: [reinforced]
      because: The guns that kept enemy reserves off this sector have gone to a parade.
  - id: nephew
    label: Offer to take the nephew.
    success:
      text: >
        His name is Florian and he has had a cape made. He can shoot, surprisingly. He also tells all his
        friends where he is going.
      edges: [ally, reinforced]
      because: The minister's nephew is with you, and so is everyone who reads his letters.
      bond:
        id: minister
        name: Deputy Minister Ossuna
        fields: [etiquette, persuasion]
  - id: plain
    label: Tell the table what this dinner would buy outside.
    check: { field: persuasion, speciality: ideological, approach: conviction, hard: true }
    success:
      text: >
        You price it dish by dish. She lays down her fork, sends the remaining five courses to the gate, and
        makes sure that it is photographed. It is still five courses.
      goodwill: 2
    failure:
      text: >
        There is a little patter of applause. She says that passion is so important, and has the beggars
        cleared from the gate so that they will not upset you again.
      goodwill: -1
  - id: cousin
    label: Ask after her mother, whom you know.
    needs: { background: noble }
    success:
      text: >
        It emerges that you were both sick at the same wedding. After that she tells you how things really
        get decided, and who has to be asked.
      expertise: { name: Who really decides, field: etiquette, speciality: political }
      edges: [time]
      because: A word from a minister cleared your road.
  - id: doze
    label: Eat everything and doze off.
    needs: { trait: lazy }
    success:
      text: >
        Thinking you asleep, two colonels discuss across you what is really known about the enemy. The
        waiters, who are from {locals} and hungry, have counted your helpings.
      edges: [marked]
      because: You overheard intelligence at dinner that was never meant for pilots.
      goodwill: -1
improvised:
  hard: true
  success:
    text: >
      The minister laughs until she has to be given water. She cannot spare the company, but she can spare
      one of it.
    edges: [ally]
    because: A minister who enjoyed her dinner has lent you one of her escort.
  failure:
    text: >
      The table falls silent from your end to the other, like lamps going out. You are moved down to the
      salt, and later to the bottom of the supply list.
    edges: [rushed]
    because: You offended a minister and were supplied last.
