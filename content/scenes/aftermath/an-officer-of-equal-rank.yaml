title: Of equal rank
slot: aftermath
when:
  facts: [won]
text: >
  The last bunker at {place} is ready to give up, but the Margravine of Ost-Halloran cannot surrender to just
  anybody. It must be a person of equal rank, or her family loses its seat. Failing that, she is afraid that
  she must blow up the magazine at six. She sounds about twenty-three, and very tired. There are thirty
  conscripts in there with her, who have been asking if any of you is at least a baronet.
options:
  - id: title
    label: Invent a title, and dress for it.
    check: { field: etiquette, speciality: class, approach: guile, hard: true, items: [reactive-makeup] }
    success:
      text: >
        You arrive as the Warden of the Outer Gantry, with the right pallor. She knows perfectly well, and
        hands over her sword with a look of pure gratitude.
      goodwill: 1
      edges: [thinned]
      because: The Margravine's troops are out of the war.
    failure:
      text: >
        You use the bow for a bishop. With witnesses present she cannot overlook it. The conscripts are sent
        out at five to six.
      goodwill: -1
    critical:
      text: You carry it off so well that two of her cousins write to ask if they may surrender too.
      edges: [thinned]
      front: -1
      because: The Margravine's cousins have been giving themselves up.
  - id: cousin
    label: Work out how the two of you are related.
    needs: { background: noble }
    success:
      text: >
        Through a great-aunt, twice. That makes it no surrender at all; she is merely coming to stay. She
        brings the conscripts as luggage, and her mech as a present for the house.
      edges: [ally]
      because: A distant cousin has come to stay, and brought her mech.
  - id: magazine
    label: Crawl in and make the magazine safe before six.
    check: { field: demolition, approach: caution, hard: true, dangerous: true, items: [mag-clamps] }
    success:
      text: >
        At six she shuts her eyes and presses the button, so honour is satisfied. She is still sitting there
        when you bring her a blanket.
      goodwill: 2
    failure:
      text: >
        You get all but one circuit. It is a small explosion, as magazines go, and takes out the district's
        water.
      goodwill: -1
  - id: conscripts
    label: Tell the conscripts that it is thirty to one.
    success:
      text: >
        There is a short scuffle, and she is passed out through the hatch in a rug. Her family is ruined, and
        swears to see you about it.
      goodwill: 1
      edges: [reinforced]
      because: The house of Ost-Halloran has sent somebody to see you.
improvised:
  hard: true
  success:
    text: A form of words is found. She comes out at ten to six, and asks if she may sit down.
    goodwill: 1
  failure:
    text: She sends the conscripts out, and is punctual.
    goodwill: -1
