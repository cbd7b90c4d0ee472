title: The price of success
slot: interlude
mood: twist
when:
  facts: [won, unscathed]
text: >
  {contact} sounds wretched. Your report has gone up the line, where it has caused delight. Since you are
  having so little trouble, {patron} is taking back your supply drone for a unit that needs it, and sending
  you an Inspector of Morale instead. He is here already, in a white hard suit with the creases still in it.
  "Carry on as if I weren't present," he says. "Where do I stand to see the killing?"
options:
  - id: frighten
    label: Show him the inside of a wreck.
    check: { field: intimidation, approach: reason, hard: true }
    success:
      text: >
        You explain what each stain was. He listens to the end, which you had not expected, and makes a call.
        The drone turns round, and he leaves you his bodyguard.
      edges: [ally]
      because: A shaken inspector has lent you his bodyguard.
    failure:
      text: He is thrilled. He takes a picture of himself with it and publishes it at once, with the location.
      alarm: 2
  - id: lobby
    label: Walk him round, and mention what you are short of.
    check: { field: etiquette, speciality: political, approach: charm, hard: true, items: [extra-rations] }
    success:
      text: >
        By the second lap it has become his own idea. He rebukes {contact} for starving the front line, and a
        drone is found.
      repairs: 1
    failure:
      text: You praise a policy that he resigned over. He finds that you are, if anything, oversupplied.
      repairs: -1
    critical:
      text: >
        He has never before been told anything by a person who knew. He gets you two drones, and gives you a
        card with only a number on it.
      repairs: 2
      bond: { id: inspector-of-morale, name: The Inspector of Morale, fields: [etiquette, persuasion] }
  - id: bait
    label: Stand him somewhere with an excellent view.
    success:
      text: >
        The white suit shows up wonderfully. The enemy can hardly believe it, and sends a machine to collect
        him. His staff get him away, just, and he will be writing to your quartermaster.
      repairs: -1
      edges: [thinned]
      because: One of their machines is off chasing an Inspector of Morale.
  - id: stow
    label: Zip him into the locker, for his own safety.
    needs: { item: sleeping-bag }
    success:
      text: >
        You tell him that it is an observer's survival pod. He is snug and silent. His driver, with nothing to
        drive, offers to run ahead and dig you a position.
      edges: [dug-in]
      because: An inspector's driver dug you in.
improvised:
  hard: true
  success:
    text: >
      The inspector remembers a meeting that he ought to attend. In his hurry he leaves behind a lavishly
      equipped vehicle.
    repairs: 1
  failure:
    text: He insists on coming along, on foot, and on stopping to ask you the names of things.
    edges: [rushed]
    because: You have been keeping pace with an Inspector of Morale.
