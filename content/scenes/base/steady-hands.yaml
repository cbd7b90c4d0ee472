title: Steady hands
slot: base
mood: quiet
party: pair
text: >
  You find {mate} in the wash room, trying to drink from a cup with both hands. The shake began on the last
  job, {mate.they} {mate.says/say}, and goes away in the cockpit, mostly. The flight surgeon is doing her
  rounds tomorrow. If she sees it she will take out the implants, and {mate} has been a pilot for too long
  to be anything else. "You've got nice steady hands," {mate} says. "And she's very short-sighted."
options:
  - id: implant
    label: Open the port in {mate.their} neck and have a look.
    check: { field: electronics, approach: caution, items: [handheld-printer], hard: true }
    success:
      text: >
        It is a contact, worn as thin as a leaf. You make a new one out of an earring. {mate} threads a
        needle, and then threads it again, just to watch.
      bond:
        id: squadmate-trust
        name: A squadmate's trust
        fields: [medicine, electronics, perception]
    failure:
      text: >
        You find nothing wrong, and put it back not quite as it was. The shake has gone. So has the feeling
        in two fingers.
      edges: [ambushed]
      because: One of the squad is slow on the switches and is hiding it.
  - id: standin
    label: Take the examination in {mate.their} place.
    check:
      field: criminal
      speciality: disguise
      approach: guile
      items: [face-scrambler, reactive-makeup]
      hard: true
    success:
      text: >
        You pass twice in one morning. She remarks that the squad is very consistent, and leaves her pad of
        signed chits where a person might pick it up.
      asset:
        id: medical-chits
        name: A pad of signed medical chits
        fields: [medicine, criminal]
    failure:
      text: >
        She is short-sighted, and knows everyone by their scars. She lets {mate} fly on, under treatment,
        but has the whole squad in for three days of tests.
      edges: [rushed]
      because: The flight surgeon held the whole squad for tests.
  - id: talk
    label: Ask what happened on the last job.
    check: { field: medicine, speciality: holistic, approach: empathy, hard: true }
    success:
      text: >
        It takes until morning to come out, and it is such a small thing: a shoe, in a road. The hands are
        no better that day. They are a little better the next.
      expertise: { name: Battle nerves, field: medicine, speciality: holistic }
    failure:
      text: >
        You push too early. {mate} says that it is a loose wire, thanks you for your interest, and asks to
        be placed at the far end of the line.
      edges: [scattered]
      because: One of the squad has asked to be kept away from the rest.
  - id: same
    label: Hold out your own hands.
    needs: { trait: nervous }
    success:
      text: >
        They are worse. You show {mate} how you sit on them, and how to breathe for the doctor. From now on
        you check on each other, rather too often.
      bond:
        id: squadmate-trust
        name: A squadmate's trust
        fields: [medicine, electronics, perception]
      edges: [rushed]
      because: Two of you checked everything three times, and you set out late.
  - id: report
    label: Tell the surgeon yourself.
    success:
      text: >
        She prescribes pills and an escort, and leaves the implants in. It was never as bad as {mate}
        feared. You are not forgiven for being right.
      edges: [ally, scattered]
      because: The surgeon has sent an escort, and the pilot you reported is keeping well away from you.
improvised:
  hard: true
  success:
    text: >
      The surgeon comes and goes. That evening {mate} carries two full cups across the mess, slowly, and
      sets one in front of you.
    bond:
      id: squadmate-trust
      name: A squadmate's trust
      fields: [medicine, electronics, perception]
  failure:
    text: >
      {mate} scrapes through on a triple dose of something borrowed, and is still glassy when the next
      orders come.
    edges: [ambushed]
    because: One of the squad is drugged to the eyes, and nobody was watching that flank.
