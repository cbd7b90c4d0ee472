title: A discrepancy
slot: base
mood: twist
weight: 3
when:
  flags: [obuya-signed-for]
text: >
  Quartermaster-Sergeant Obuya is still a prisoner, technically. She has been running your stores for some
  time, because no one could stop her. Today she asks for a word, and shuts the door. One crate in every
  nine is leaving the base and not arriving anywhere. The trail ends at Major Strand, who is popular, and
  who signs your fuel orders. "I would not have it in my army," she says, "and I will not have it in yours."
options:
  - id: audit
    label: Help her build a case that cannot be lost.
    check: { field: information-systems, approach: patience, items: [stimulants], hard: true }
    success:
      text: >
        It runs to two hundred pages, with tabs. Strand reads as far as the index and asks for a lawyer. A
        ninth more of everything begins to reach the front.
      front: -1
    failure:
      text: >
        Strand points out that the chief witness is an enemy soldier. The case is dropped, and your fuel
        starts arriving with water in it.
      edges: [ambushed]
      because: There is water in your fuel, with the compliments of Major Strand.
  - id: trail
    label: Ride out inside the ninth crate.
    check:
      field: infiltration
      speciality: stealth
      approach: endurance
      items: [sleeping-bag, nanite-spray]
      hard: true
      dangerous: true
    success:
      text: >
        It is opened in a clinic run by {locals}, by a nurse who has been paying Strand triple. You arrange
        for her to get it free, and for him to be arrested.
      goodwill: 2
    failure:
      text: >
        The ninth crate is stacked under the eighteenth and the twenty-seventh. Obuya finds you on the
        second day, by the discrepancy in the weight.
      edges: [scattered]
      because: You were lost in a crate when the plan was made, and never caught up with it.
  - id: squeeze
    label: Let Strand know that you know.
    check: { field: intimidation, approach: bargaining, opposed: 1 }
    success:
      text: >
        He takes it like a sportsman and asks what you would like. Obuya enters it in the books under
        "Shrinkage", and does not wish you good morning again.
      asset:
        id: strand-secret
        name: What you know about Major Strand
        fields: [criminal, intimidation, etiquette]
      edges: [dug-in]
      because: Major Strand has been most generous with the barrier stock.
    failure:
      text: >
        He has been threatened by better people. By evening the shortfall has been traced to your squad, and
        a notice saying so is on the gate.
      goodwill: -2
  - id: stamp
    label: Tell her to handle it in her own way.
    needs: { bond: obuya }
    success:
      text: >
        She has him sign for a pen. The form has a second page. By Friday he has transferred himself to an
        ice moon, and the missing crates are stacked outside your hangar.
      edges: [dug-in]
      because: Sergeant Obuya has recovered everything that you were owed.
improvised:
  hard: true
  success:
    text: >
      The crates stop vanishing. Obuya rules a double line under the column and allows herself a peppermint,
      which she records.
    edges: [time]
    because: With the thieving stopped, your supplies came on time.
  failure:
    text: >
      Strand hears of it first. Obuya is moved to a proper prison camp, and within a week nobody can find
      anything.
    edges: [ambushed]
    because: Without Sergeant Obuya, the stores sent you out with the wrong ammunition.
