title: A prepared statement
slot: approach
weight: 8
when:
  facts: [captive]
text: >
  {captive} is on every channel, washed and combed, reading from a card. The food is excellent. {commander} is
  a person of vision. "I think often," {captive} adds, looking up, "of my Aunt Pumphouse, and her two big
  sons, who go to bed at four." The broadcast is live, and the signal is strong enough to be coming from next
  door. A hand enters the picture and taps the card.
options:
  - id: raid
    label: Find the pump house. Go in at four.
    check: { field: martial-arts, approach: haste, hard: true, lethal: true, items: [stimulants] }
    success:
      text: >
        The sons are as big as described, and halfway out of their boots. It is over in the width of a
        doorway. {captive} brings the card, as a keepsake.
      free: true
    failure:
      text: >
        There is a third son, whom {captive} had not met. You fight your way back out with less blood than you
        brought.
      alarm: 1
    critical:
      text: >
        You are so quick that the camera is still running. {captive} finishes the statement, with amendments,
        and the garrison is too absorbed to watch its screens.
      free: true
      edges: [surprise]
      because: They are all still watching the end of the broadcast.
  - id: locks
    label: Follow the signal back, and take over the doors.
    check: { field: hacking, approach: reason, hard: true, items: [omnihook] }
    success:
      text: >
        The studio and the cells share one network. You open each door as {captive} reaches it, and shut it in
        the face of whoever is next.
      free: true
      alarm: 1
    failure:
      text: >
        You open every door but the right one. The picture cuts to a flag, and when it returns the chair is
        empty.
      alarm: 2
  - id: exchange
    label: Call {commander} and offer yourself instead.
    success:
      text: >
        It is done correctly, at a halfway point, with both sides watching. {captive} passes you going the
        other way, and is too angry to speak. The truce gives the squad a good look at their guns.
      free: true
      capture: true
      edges: [marked]
      because: The squad studied their line during the exchange.
  - id: producer
    label: Offer the producer a bigger name to interview.
    needs: { background: celebrity }
    check: { field: pop-culture, approach: charm, hard: true, items: [reactive-makeup] }
    success:
      text: >
        She has wanted you for years. She brings {captive} out to neutral ground for the reunion shot, and you
        give her a wonderful one, from behind, receding.
      free: true
      goodwill: 1
    failure:
      text: She has never heard of you. Her assistant has, and sells your position within the minute.
      edges: [ambushed]
      because: A studio assistant sold them your whereabouts.
improvised:
  hard: true
  success:
    text: >
      The picture lurches and shows a ceiling. Ten minutes later {captive} reaches you, out of breath and
      still wearing the microphone.
    free: true
  failure:
    text: The hand takes the card away. "Who is this aunt?" asks a voice, and the broadcast ends.
    alarm: 1
