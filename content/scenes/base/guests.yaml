title: Guests
slot: base
weight: 3
when:
  flags: [bissets-sheltered]
text: >
  The sentry rings to say that your grandmother is here. It is Oyelaran Bisset, with the whole family and a
  handcart. The enemy has been asking who hid you, and they have walked for six days. She does not mention
  what you owe. She has brought the pot. Civilians are not allowed on the base, the camp down the road has
  fever in it, and the smallest child has already gone to stand lookout at the hangar door.
options:
  - id: hire
    label: Get them on the payroll as specialists.
    check: { field: etiquette, speciality: military, approach: guile, hard: true }
    success:
      text: >
        Bisset becomes a Thermal Rations Technician and the child an Early Warning Operator. Both take it
        seriously. Within a week she knows more about the base than {contact} does.
      bond:
        id: grandmother-bisset
        name: Grandmother Bisset
        fields: [survival, perception, persuasion]
    failure:
      text: >
        The adjutant asks the Early Warning Operator's age. The family is marched to the camp between two
        policemen, in front of the whole gate queue.
      goodwill: -2
  - id: fever
    label: Go and do something about the camp's fever.
    check:
      field: biology
      approach: endurance
      items: [medi-gel, survival-kit]
      hard: true
      dangerous: true
    success:
      text: >
        It is breeding in the wash-house. You spend three days with a blowtorch and a barrel of bleach, and
        make a place that is fit for them and for two thousand others.
      goodwill: 2
      expertise: { name: Camp fevers, field: medicine, speciality: holistic }
    failure:
      text: >
        You find the cause by catching it. Bisset nurses you in the isolation hut, and observes that this is
        the second time.
      edges: [ambushed]
      because: You brought camp fever home, and the whole squad is still light-headed.
  - id: berth
    label: Find them a berth on a ship going anywhere else.
    check: { field: starships, approach: bargaining }
    success:
      text: >
        You know a purser who needs a galley hand and cannot count children. Bisset leaves you the pot, and
        instructions for it.
      asset:
        id: bissets-pot
        name: Oyelaran Bisset's pot
        fields: [survival, persuasion]
    failure:
      text: >
        The captain takes the fare and leaves a day early. They come back up the road with the handcart, and
        everyone at the gate hears whose friend he was.
      goodwill: -1
  - id: bunks
    label: Give them your quarters and sleep in the cockpits.
    success:
      text: >
        You wake each morning in the shape of the seat. There is washing strung between the gantries, and
        soup, and the whole district knows that you pay what you owe.
      goodwill: 2
      edges: [ambushed]
      because: You have been sleeping in your cockpits, badly.
improvised:
  hard: true
  success:
    text: >
      A corner is found, with a door that shuts. Bisset inspects it, sets down the pot, and asks how many
      you will be for supper.
    goodwill: 1
  failure:
    text: >
      It comes to nothing, and she says that she quite understands. You watch the handcart go down the road
      towards the camp.
    goodwill: -1
