title: The exact sum
slot: approach
mood: twist
when:
  arc: { voice: reckoner, step: 2 }
text: >
  {mate} asks for a private channel and reads you a number. It is what remains on the sister's indenture, as
  of this morning, to the decimal. A paymaster of {enemy} sent it. All that is wanted is for one mech to have
  engine trouble for twenty minutes. "I'm telling you so that I can't," {mate} says. "I've had it since
  Tuesday. I have worked out what you're each worth, and I'm sorry, it was close."
options:
  - id: sting
    label: Have {mate} accept, and name the wrong twenty minutes.
    check: { field: infiltration, speciality: deception, approach: guile, opposed: 1 }
    success:
      text: >
        They move a machine to meet an attack that is not coming. Payment was to be in arrears. {mate} watches
        the number expire.
      edges: [thinned]
      because: A machine is waiting elsewhere for the attack that the enemy thought it had bought.
    failure:
      text: >
        {mate} cannot help asking for a receipt. The paymaster has bought enough people to know that they
        never do.
      alarm: 2
    critical:
      text: >
        They swallow it whole, and even send a deposit. It covers one month's interest, and {mate} frames the
        counterfoil.
      edges: [thinned, surprise]
      because: The enemy paid for a different attack, at a different hour.
  - id: trace
    label: Find out how they knew the figure.
    check: { field: hacking, approach: patience, hard: true, items: [omnihook] }
    success:
      text: >
        The firm sells its list of relatives to any army that asks. The enemy's order is attached, with a
        delivery address for each unit.
      edges: [marked]
      because: The paymaster's own correspondence gave away every unit.
    failure:
      text: >
        The firm detects you, and adds a security fee to the balance. It also notifies its customer.
      alarm: 1
  - id: recruit
    label: Tell {mate} how the second payment would go.
    needs: { background: spy }
    success:
      text: >
        You have made this offer yourself, nine times. There is never any money; there is a recording. {mate}
        sends back your own old refusal code, and the paymaster takes you for colleagues and stands the picket
        down.
      alarm: -1
      restore: true
  - id: point
    label: Say nothing, and give {mate} the rear to guard.
    success:
      text: >
        It is the place you would give to the one you trusted most. {mate} knows the price of that, too, and
        checks every shadow twice.
      restore: true
      edges: [rushed]
      because: Your rearguard is being extremely thorough.
improvised:
  hard: true
  success:
    text: >
      {mate} deletes the message, and then, after some breathing, the copy. The paymaster goes on waiting for
      an answer.
    alarm: -1
  failure:
    text: "{mate} refuses in a rage, on an open band, itemising. They take a bearing on it."
    alarm: 1
