title: Their song
slot: interlude
mood: quiet
when:
  facts: [lost]
text: >
  They are celebrating, and have left a channel open so that you can hear. It is a song about you. It has been
  going for only twenty minutes, and already there are five verses, one for each mistake, and a chorus that
  imitates the noise your mech made. The worst of it is the tune. You caught yourself humming it just now.
  They are taking it in turns, position by position, all down the line.
options:
  - id: bearings
    label: Take a bearing on each singer.
    check: { field: electronics, approach: patience, hard: true, items: [omnihook] }
    success:
      text: >
        You have to hear it through four more times. By then you have a pin in the map for every voice, and a
        special one for the tenor.
      edges: [marked]
      because: They sang, and you took bearings.
    failure:
      text: >
        You turn up the gain, and your set begins to howl on their channel. They work out why, and add a
        verse.
      alarm: 1
  - id: answer
    label: Come in on the next verse with one of your own.
    check: { field: pop-culture, approach: charm, hard: true, items: [sound-system] }
    success:
      text: >
        Yours is about their aim, and it scans. There is a shocked pause, then a cheer from their own gun
        crews. The squad is sitting up straight again.
      restore: true
      goodwill: 1
    failure:
      text: >
        You dry on the third line, with both armies listening. They finish it for you, and drop a shell on the
        place it came from.
      damage: 3
    critical:
      text: >
        You find the rhyme for {commander} that they have all been afraid to use. It spreads down the line
        like fire. An entire crew is put under arrest for the harmony.
      restore: true
      edges: [thinned]
      because: One of their crews is under arrest for singing your verse.
  - id: learn
    label: Listen to the words. They are not wrong.
    check: { field: weapons, speciality: military, approach: reason, hard: true }
    success:
      text: >
        It is the frankest debriefing that you have ever had. Verse three is quite right about the flank, and
        you will not be doing that again.
      restore: true
      edges: [dug-in]
      because: You took their song to heart, and chose your ground with care.
    failure:
      text: >
        You go over verse three until it has become a question of whose fault it was. The squad moves off in
        silence, well spaced.
      edges: [scattered]
      because: You were not speaking to one another on the way here.
  - id: now
    label: Go back at them now, before the last chorus.
    success:
      text: >
        You leave the repairs half done and the spares where they lie. They have their helmets off and their
        eyes shut for the high note.
      repairs: -1
      edges: [surprise]
      because: You came back while they were still singing.
improvised:
  hard: true
  success:
    text: >
      The song falters, loses its tenor and breaks up into an argument about the words. No one over there is
      watching the approaches.
    edges: [surprise]
    because: Their victory party has ended in a quarrel.
  failure:
    text: >
      There is a short silence on the channel, and some whispering. Then they begin on verse six, which
      includes your present position.
    alarm: 1
