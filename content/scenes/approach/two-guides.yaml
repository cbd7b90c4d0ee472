title: Two guides
slot: approach
mood: twist
text: >
  {contact} said that a guide called Moth would meet you here with half a playing card. Two people have come.
  One is a stout woman with a cough, the other a youth with a bandaged hand, and each has a half that fits
  yours. They are standing well apart. She says that the left-hand way is mined. He says that she would say
  that. Both would like you to shoot the other one soon, as it is getting late.
options:
  - id: watch
    label: Start down the left-hand way, and watch their faces.
    check: { field: perception, approach: daring, hard: true, items: [scope] }
    success:
      text: >
        The youth stops to do up a boot that has no laces. You turn round, and the woman takes you in by the
        right, coughing with satisfaction.
      edges: [forward]
      because: The real guide brought you in close.
    failure:
      text: Both look equally horrified. You find out why at the ninth step.
      damage: 4
      alarm: 1
    critical:
      text: >
        The youth breaks at the third step, and is so frightened that he gives you the ambush as well.
      edges: [forward, surprise]
      because: The false guide told you where his friends were waiting.
  - id: card
    label: Look at how the cards were torn.
    needs: { background: detective }
    success:
      text: >
        One edge is torn and the other has been nibbled to match, with nail scissors. You ask to see under the
        bandage. He has the scissors, and a transmitter, which you borrow.
      edges: [thinned]
      alarm: -1
      because: The false guide's transmitter has called one of them away.
  - id: both
    label: Make them walk in front, roped together.
    success:
      text: >
        They pull in opposite directions until the mines are really close, and then agree very quickly. The
        real Moth tells everyone how you treat your friends.
      goodwill: -1
      edges: [forward]
      because: Two guides on one rope found you a safe way in.
  - id: neither
    label: Send both home and find your own way.
    check: { field: survival, approach: caution, items: [survival-kit] }
    success:
      text: >
        You pick a third route, too awkward for anybody to have mined. Whichever was the spy has nothing to
        report.
      alarm: -1
    failure:
      text: The third route becomes three routes, and you take one each.
      edges: [scattered]
      because: You came without a guide, and it shows.
improvised:
  hard: true
  success:
    text: >
      One of them runs. The other says, "Thank you," with some bitterness, and leads on.
    edges: [forward]
    because: The real guide brought you in close.
  failure:
    text: You choose, and are led a long way with great confidence.
    edges: [ambushed]
    because: You followed the wrong guide.
