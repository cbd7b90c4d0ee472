title: The namesake
slot: base
mood: quiet
when:
  facts: [loved]
text: >
  A deputation from {locals} has come to the hangar in its best clothes, bringing a cake and a baby. She is
  nine days old and furious. Her parents wish to name her {pilot}. They understand that it is a callsign,
  and have had it explained to them, and they still wish it. By custom the namesake gives the child a gift
  and makes her one promise. Before anyone can think, she has been handed to you.
options:
  - id: custom
    label: Go through the rite properly, in their dialect.
    check: { field: etiquette, speciality: cultural, approach: patience, hard: true }
    success:
      text: >
        You get the salt on the correct foot. You now have a hundred and forty relatives, several of whom
        work in places that you would like to know about.
      bond:
        id: name-kin
        name: Your namesake's family
        fields: [persuasion, infiltration, survival]
    failure:
      text: >
        One vowel goes astray, and you solemnly promise to sell her. The aunts have to begin again from the
        cake, and two of them go home.
      goodwill: -1
    critical:
      text: >
        You add the old last verse, which even the aunts had forgotten. The grandfather weeps, and goes to
        get his gun out of the roof.
      bond:
        id: name-kin
        name: Your namesake's family
        fields: [persuasion, infiltration, survival]
      edges: [ally]
      because: Your namesake's grandfather has come to see that you keep your promise.
  - id: promise
    label: Promise that the war will be over before she can walk.
    success:
      text: >
        The hangar goes quiet. It is written down and witnessed. Volunteers come in all week on the strength
        of it, and the enemy reads it in the papers and hurries too.
      edges: [ally, rushed]
      because: Your promise to end the war has brought a volunteer, and made the enemy hurry.
      remember:
        flag: promised-peace
        text: You promised a baby that the war would end before she could walk.
  - id: colour
    label: Her colour is wrong. Say so.
    check: { field: biology, approach: reason, items: [medi-gel], hard: true }
    success:
      text: >
        It is the water. You trace it to one cracked filter, in time for her and for six other babies on the
        same pipe. The cake is eaten in the clinic.
      goodwill: 1
      bond:
        id: midwives
        name: The district midwives
        fields: [medicine, biology]
    failure:
      text: >
        It is the hangar lighting. By the time this is established the mother has fainted, and the party is
        over.
      goodwill: -1
  - id: decline
    label: Ask them to name her after someone with a better job.
    success:
      text: >
        They are hurt, and then they talk it over. She is named for the woman who mends the pumps, who is so
        astonished that she builds you a set of barricades.
      goodwill: -1
      edges: [dug-in]
      because: A pump mender made these barriers, in return for an honour you passed on.
improvised:
  hard: true
  success:
    text: >
      The baby stops crying and takes hold of your collar ring. This is agreed to be binding, and the cake
      is cut.
    goodwill: 1
  failure:
    text: >
      There is a silence, into which the baby is sick. The parents say that they had also been considering
      Maud.
    goodwill: -1
