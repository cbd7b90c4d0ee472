title: A stick in a pot
slot: base
mood: quiet
when:
  arc: { voice: gardener, step: 1 }
text: >
  The quarantine officer has found it behind the seat of {mate}'s mech: a ration tin, a fist of black earth,
  and a twig with three leaves. "It's a pear," says {mate}. "There were nine thousand of them. Then the
  company wanted a reservoir." The officer is sorry, and has brought the small incinerator so as not to make
  a show of it. {mate} has moved, without seeming to, between him and the tin.
options:
  - id: assay
    label: Prove that it carries nothing that could hurt {planet}.
    check: { field: biology, approach: reason, hard: true }
    success:
      text: It takes all night and one of the leaves. He issues a passport, in the name of Pear. {mate} cooks for you for a week.
      restore: true
      goodwill: 1
    failure:
      text: >
        There is a mite. He burns the earth, the last of that valley, and lets {mate} keep the washed twig in a
        glass of water. He also seals the hangar for a day.
      edges: [rushed]
      because: A day in quarantine has put you behind.
  - id: swap
    label: Let him burn a different twig.
    check: { field: criminal, speciality: deception, approach: guile, opposed: 0, items: [handheld-printer] }
    success:
      text: "{mate} weeps very convincingly over a bit of hedge. Touched, the officer tells you which gate he never inspects."
      edges: [forward]
      because: You left by the gate that the quarantine officer never inspects.
    failure:
      text: '"That is privet," he says. He lets the pear go, out of pity, but the fine is read out in the market.'
      goodwill: -1
  - id: surety
    label: Sign for it yourself, against the squad's good name.
    success:
      text: The notice goes up on the gate, with your name as importer of foreign pests. {mate} reads it, and gives you the better blanket.
      goodwill: -1
      restore: true
improvised:
  hard: true
  success:
    text: The officer writes "ornament" on his form and wheels the incinerator away. {mate} breathes, and turns the tin towards the light.
    goodwill: 1
  failure:
    text: "{mate} bolts with the tin and spends two nights on the roof. The squad is confined until the paperwork dies down."
    edges: [rushed]
    because: The business with the pear tree has made you late.
