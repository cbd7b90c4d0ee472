title: The back of her head
slot: aftermath
mood: quiet
when:
  arc: { voice: showboat, step: 3 }
text: >
  A relief ship has set up a canteen at {place}, and a news crew is waiting there to put {mate} live on forty
  worlds. Halfway to the camera, {mate} stops. A grey-haired woman is scrubbing a pan with her back to you.
  She glances round, asks if the pilot would like tea, and goes on scrubbing. She does not follow the news,
  the other helpers say; it upsets her. Her ship lifts in an hour. "Ten seconds," calls the producer.
options:
  - id: stand-in
    label: Go on in {mate}'s place, and fill the hour.
    check: { field: pop-culture, approach: charm, hard: true, items: [reactive-makeup] }
    success:
      text: >
        Over the interviewer's shoulder you see {mate} pick up a cloth and start drying. Around the sixth
        plate, the woman's hands stop moving.
      want: met
      goodwill: 1
    failure:
      text: >
        You dry up in a minute, and the crew swings round to find its star. Seeing the lights come at her, the
        woman slips out by the back. The ship leaves early.
      want: lost
    critical:
      text: >
        You are a sensation, and forty worlds send money to the canteen. Behind the urn, unfilmed, two people
        are sitting on a crate with their heads together.
      want: met
      goodwill: 2
  - id: word
    label: Have a quiet word with her first.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true }
    success:
      text: >
        She has known since the helmet came off. She did not think that she had the right. You tell her that
        the pan is clean, and she puts it down.
      want: met
      restore: true
    failure:
      text: >
        You begin with how famous {mate} is. "Then there's nothing I could add," she says, and asks you not to
        point her out. She is gone before the broadcast ends.
      want: lost
  - id: plug
    label: Put your foot through the transmitter.
    success:
      text: >
        The producer promises that none of you will be shown in a kind light again. With nobody watching,
        {mate} has no idea how to stand, and says, "Mum?"
      want: met
      goodwill: -2
  - id: air
    label: Let {mate} say it the rehearsed way, on the air.
    success:
      text: >
        It is the speech of a lifetime, and recruits come in on the strength of it. Ten metres away, she has
        the tap running. When {mate} turns round, the canteen has been packed.
      want: lost
      goodwill: 1
      edges: [ally]
      because: A volunteer who saw the broadcast has come to fight beside you.
improvised:
  hard: true
  success:
    text: >
      The producer goes live to an empty mark. {mate} is found an hour later, elbow-deep in suds, being told
      that it is the wrong way to do glasses.
    want: met
    restore: true
  failure:
    text: "{mate} takes one step each way, and the red light comes on, and habit does the rest."
    want: lost
