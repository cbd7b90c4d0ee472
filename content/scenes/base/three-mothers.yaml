title: Three mothers
slot: base
when:
  arc: { voice: showboat, step: 2 }
text: >
  {mate} has been in the papers, and three women have come to the gate, each of whom is {mate}'s mother. They
  are sitting in the guardroom, not speaking. One has brought a lawyer, one a cake, and one nothing at all.
  {mate} has changed jacket twice and is watching them through the hatch. "I thought I'd just know," {mate}
  says. "I remember a green coat, and the back of her head. Could you get them to turn round?"
options:
  - id: blood
    label: Take three teacups away and test them.
    check: { field: biology, approach: reason, hard: true }
    success:
      text: >
        None of them. The one with nothing lost a child of the same age, and tries every face in the news.
        {mate} takes her to lunch anyway, with no photographer.
      goodwill: 1
    failure:
      text: >
        You muddle the cups, and for one afternoon it is the one with the lawyer. {mate} signs several things
        before you find the error.
      edges: [rushed]
      because: A lawyer had your mechs impounded for two days.
    critical:
      text: >
        None of them, and the cake has a transmitter in it. You leave it in the mess, and hold some misleading
        conversations nearby.
      edges: [surprise, thinned]
      because: The enemy has been listening to a cake.
  - id: question
    label: Ask each of them why she left.
    check: { field: perception, approach: empathy, hard: true }
    success:
      text: >
        All three have good reasons, and {mate} shakes {mate.their} head at each. "She wouldn't have one." It
        is the first thing that {mate} has remembered in years, and it seems to help.
      restore: true
    failure:
      text: >
        You are hard on the wrong one, who is only lonely. She cries at the gate, in front of the reporters
        whom {mate} invited.
      goodwill: -1
  - id: ears
    label: Look at their ears, and how they hold a cup.
    needs: { background: super-soldier }
    success:
      text: >
        You grew up among copies, and kinship is as plain to you as a uniform. It takes a second: no, no, and
        no. The lawyer, you add, walks like enemy infantry. He is persuaded to talk.
      edges: [marked]
      because: A spy who came dressed as a lawyer has told you what he knew.
  - id: all
    label: Have {mate} photographed with all three.
    success:
      text: >
        The picture goes everywhere. Each is given a small allowance. "If she sees that," {mate} says, "she'll
        be furious. She might write in." Ninety more mothers are at the gate by Friday.
      goodwill: 1
      edges: [rushed]
      because: You could hardly get out of the gate for mothers.
improvised:
  hard: true
  success:
    text: >
      One by one they admit it and go home. {mate} keeps the guardroom chair warm for a while, and then asks
      what you thought of the second jacket.
    restore: true
  failure:
    text: It ends in a fight between the claimants, and the papers take their side.
    goodwill: -1
