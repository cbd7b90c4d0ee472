title: Black to move
slot: approach
text: >
  Every ninety seconds, on a channel that nobody uses, a woman's voice says, "Bishop takes pawn. Your move,
  Anselm." It comes from the enemy listening post that covers your whole route. By the traffic logs, Anselm
  ran the next post along, and it was shelled nine days ago. She must know that. Her dishes are turning
  steadily, and on the next sweep they will have you.
options:
  - id: play
    label: Work out the position, and play Anselm's move.
    check: { field: history, approach: patience, hard: true }
    success:
      text: >
        It is an old opening, and you know the answer to it. The dishes stop. "You're not him," she says.
        Then, "He'd have missed that. Go on." She reports nothing all watch.
      edges: [surprise]
      because: Their listening post is thinking about its next move.
      remember:
        flag: played-the-listener
        text: You took over a dead man's game of chess with an enemy listener.
    failure:
      text: >
        You move a rook that was captured weeks ago. "How dare you," she says quietly, and reads your bearing
        to the guns.
      edges: [ambushed]
      because: The listening post gave them your exact bearing.
    critical:
      text: >
        You find the sacrifice he had been building towards. She laughs, and then has to go off the air. When
        she comes back, she turns the dishes on her own side and leaves the feed open.
      edges: [surprise, marked]
      because: Their own listening post is showing you where they are.
      remember:
        flag: played-the-listener
        text: You showed an enemy listener the move her dead friend had been planning.
  - id: talk
    label: Ask her what he was like.
    needs: { trait: empathetic }
    success:
      text: >
        She never saw his face. He cheated, and hummed. It takes a long time to tell, and at the end she says
        that she has heard nothing tonight.
      alarm: -1
      restore: true
      edges: [rushed]
      because: You stopped to hear about Anselm.
      remember:
        flag: played-the-listener
        text: You listened while an enemy signaller mourned her friend.
  - id: gap
    label: Move only while she is speaking.
    check: { mech: systems, difficulty: 1 }
    success:
      text: >
        Her own transmitter deafens her for three seconds in every ninety. You cross in thirty small rushes,
        and know the sentence very well by the end.
      edges: [forward]
      because: You slipped past the listening post while it was talking.
    failure:
      text: >
        On the twelfth repetition she stops at "Bishop". You are caught with one foot raised, and everybody
        bolts.
      edges: [scattered]
      because: The listening post caught you in the open.
  - id: shoot
    label: Put one round through the post.
    success:
      text: >
        It takes her between one call and the next. They know that something is out here now, but they are
        blind to where. You find yourself counting to ninety.
      alarm: 1
      edges: [surprise]
      because: Their listening post is gone, and they cannot tell where you are.
improvised:
  hard: true
  success:
    text: >
      There is a gap where the next call should be. Then the dishes swing away, and you hear chessmen going
      into a box.
    alarm: -1
  failure:
    text: >
      "Sorry, Anselm," she says. "Work." Her voice on the command channel is crisp and entirely different.
    alarm: 1
