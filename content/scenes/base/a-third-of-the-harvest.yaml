title: One third
slot: base
mood: twist
when:
  conflicts: [secession]
  act: 2
text: >
  The army has nine days' food. {contact} has done the sum four ways and brings you the decree at night, for
  your mechs to enforce. It takes a third of the harvest. "I know," {contact.they} {contact.says/say}. "I
  tried to make it any other fraction." At the Grange's barn, {elder} has set out the Mandate's old measuring
  tubs, to save you the trouble, and is sitting beside them saying nothing at all.
options:
  - id: take
    label: Fill the tubs.
    success:
      text: >
        They are a very good fit. The army eats, and marches. A child asks her father which lot you are.
      goodwill: -2
      edges: [ally]
      because: The republic's army has been fed, and some of it has come along.
      remember:
        flag: third-taken
        text: You collected a third of the harvest for the republic, in the Mandate's own tubs.
  - id: vote
    label: Put it to the Grange. You counted their votes once.
    needs: { flag: box-counted }
    success:
      text: >
        They argue until dawn and grant a quarter, as a loan. {elder} votes against, and then fetches a shovel.
      goodwill: 1
      edges: [ally]
      because: The Grange voted to feed the army, and the army has sent help.
  - id: extra
    label: Ask for the barley that the Rifles got in.
    needs: { flag: rifles-harvested }
    success:
      text: >
        It would have rotted otherwise, as Mrs Dunnock points out to each neighbour in turn. The republic is
        fed by the enemy's labour.
      front: -1
  - id: sprouted
    label: See whether the condemned grain can be saved.
    check: { field: biology, approach: reason, hard: true }
    success:
      text: >
        The mould is only in the husk. Scoured and parched, it makes a grey porridge that will keep an army
        alive and resentful. The tubs go back in the loft.
      goodwill: 2
    failure:
      text: It cannot, as two battalions discover. The third is taken anyway, by men in a hurry.
      goodwill: -1
      edges: [rushed]
      because: Your supporting troops were ill, and you started late.
    critical:
      text: >
        The Mandate's inspectors condemned it falsely, meaning to sell it. There are four silos, all sound.
      goodwill: 2
      front: -1
improvised:
  hard: true
  success:
    text: The Grange finds a fifth, and the army finds that it can manage.
    goodwill: 1
  failure:
    text: The barns are empty when you open them. Every mattress in the uplands is oddly firm.
    goodwill: -1
