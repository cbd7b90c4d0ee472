title: Four hundred and one
slot: base
mood: quiet
when:
  conflicts: [siege]
  act: 1
text: >
  {elder} brings a set of kitchen scales to the hangar and puts a day's bread on it, so that you can see. The
  needle hardly troubles itself. "Your reactors idle all night," {elder} says. "The ovens in Ward Six have
  been cold since the gas went. I am told that a cable would reach." Your crew chief says that a mech which
  bakes all night will be slow off the mark at dawn. The bread stays on the scales.
options:
  - id: promise
    label: Run the cable, and promise it for as long as the siege lasts.
    success:
      text: >
        By four the whole hangar smells of crust. {elder} writes your promise on the back of a ration card and
        has you sign it.
      goodwill: 2
      edges: [rushed]
      because: Your reactors were baking bread all night, and you set out late.
      remember:
        flag: ovens-promised
        text: You ran the ovens of Ward Six off your own reactors.
        debt: You promised Ward Six power for its ovens until the siege ends.
  - id: exchanger
    label: Build an oven round the coolant stack instead.
    check: { field: engineering, approach: reason, hard: true, items: [gloo-gun] }
    success:
      text: The waste heat does it for nothing. The loaves come out stamped with a part number, and the bakers adopt you.
      bond: { id: ward-six-bakers, name: The bakers of Ward Six, fields: [survival, persuasion] }
    failure:
      text: A seal lets go, and a day's flour for nine streets turns blue. Several people ask if it can still be eaten.
      goodwill: -1
  - id: refuse
    label: Refuse. The machines have to be ready.
    success:
      text: "{elder} nods, and packs up the scales. The bread is left on your bench, where you have to go on seeing it."
      goodwill: -1
      edges: [time]
      because: You kept your reactors to yourselves, and were ready before dawn.
improvised:
  hard: true
  success:
    text: Ward Six has warm bread by morning. It is no bigger, but people carry it home inside their coats.
    goodwill: 1
  failure:
    text: The ovens stay cold. Ward Six eats its flour as paste, and knows whose lights were on all night.
    goodwill: -1
