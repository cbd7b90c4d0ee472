title: More than you ordered
slot: interlude
mood: twist
when:
  facts: [won]
text: >
  They come out of a shelter that you had not even noticed: thirty support troops with their hands up, and a
  lieutenant carrying an inventory. Her name is Achterberg, and she would like a receipt. You have no guards,
  no transport and another fight ahead. {contact}, consulted, says that the line is very bad and that you
  should use your judgement. One of the prisoners has brought a houseplant, sealed in a jar.
options:
  - id: parole
    label: Take their word not to fight again, and let them go.
    success:
      text: >
        Each of them says it aloud, which takes a while. Achterberg says it last, looking you in the eye. They
        will not fight, but they have promised nothing about talking.
      alarm: 1
      goodwill: 1
      remember:
        flag: took-their-parole
        text: You let thirty prisoners go on their word of honour.
  - id: question
    label: Find the one who wants to talk, and loom.
    check: { field: intimidation, approach: force, hard: true, items: [sound-system] }
    success:
      text: >
        It is the man with the houseplant. You need only look at it. He gives you the next position gun by
        gun, and you lock them all back in.
      edges: [marked]
      because: A prisoner described the next position in detail.
    failure:
      text: >
        You pick a cook, who faints. While everyone is attending to him, two of the others slip away with a
        radio.
      edges: [reinforced]
      because: Two escaped prisoners have called for help.
  - id: work
    label: Go through that inventory with her, line by line.
    check: { field: etiquette, speciality: military, approach: patience, hard: true }
    success:
      text: >
        Correct form is a great comfort to her. She signs over the stores, has her fitters install them, and
        gives her parole for all thirty.
      repairs: 1
      remember:
        flag: took-their-parole
        text: Lieutenant Achterberg gave you her stores and her word of honour.
    failure:
      text: >
        You sign in the wrong place, and she points out that it is now you who have surrendered. It takes some
        time to undo.
      edges: [rushed]
      because: A surrender went wrong on paper.
    critical:
      text: >
        She is so glad to be dealing with a professional that she adds an item left off the list: the day's
        recognition codes. All thirty give their parole.
      repairs: 1
      edges: [surprise]
      because: You came in on their own recognition codes.
      remember:
        flag: took-their-parole
        text: Lieutenant Achterberg gave you her stores and her word of honour.
  - id: seal
    label: Glue the shelter door shut with them behind it.
    needs: { item: gloo-gun }
    success:
      text: >
        You check their air and water first, and tell {contact} where to find them. Achterberg's receipt goes
        under the door. No word of the fight gets out.
      alarm: -1
improvised:
  hard: true
  success:
    text: >
      Achterberg considers it irregular but acceptable. She marches them off to the rear herself, and leaves
      you their radio.
    alarm: -1
  failure:
    text: There are thirty of them and they can count too. They all run at once, in every direction.
    alarm: 1
