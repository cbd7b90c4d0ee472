title: The man from the maker
slot: aftermath
weight: 4
when:
  facts: [won, mech-lost]
text: >
  He reaches the wreck before your own recovery crew does: a tidy man in a spotless hard suit, with a sample
  case. Mr Pellew is a field representative, and is so sorry for your loss. His firm made the weapon that
  did this, and would love to know how it felt. He has a short questionnaire. In the open case, under the
  complimentary pens, you can see an order book with the enemy's crest on it.
options:
  - id: answer
    label: Answer his questions, for a price.
    success:
      text: >
        You rate the experience from one to five. He pays in maker's credit, good anywhere, and thanks you
        for helping to improve the product. It is improved within the week.
      asset:
        id: makers-credit
        name: Credit with an arms maker
        fields: [weapons, mechanics, persuasion]
      edges: [ambushed]
      because: The enemy's guns have been retuned with the help of your answers.
  - id: shop
    label: Talk ballistics until he starts showing off.
    check: { field: weapons, speciality: heavy, approach: charm, hard: true }
    success:
      text: >
        You suggest that it was a lucky hit. Stung, he takes out a cutaway model and shows you just how it
        works, and what it cannot do.
      expertise: { name: The enemy's heavy guns, field: weapons, speciality: heavy }
    failure:
      text: >
        He is a very good listener. It is only as he is snapping the case shut that you notice which of you
        has been doing the talking.
      edges: [ambushed]
      because: You told a salesman too much, and he has other customers.
    critical:
      text: >
        He goes so far as to mention the recall, and the radio tone that locks the breech on the affected
        batch. Then he asks you to forget it.
      expertise: { name: The enemy's heavy guns, field: weapons, speciality: heavy }
      edges: [sabotaged]
      because: A salesman let slip the tone that locks this gun's breech.
  - id: book
    label: Lift the order book while he measures the hole.
    check: { field: criminal, approach: guile, opposed: 1 }
    success:
      text: >
        Delivery dates, quantities, addresses. You pass it to {contact}, and one consignment is met on the
        way by people with no receipt.
      edges: [thinned, marked]
      because: You read the enemy's order book, and one delivery never arrived.
    failure:
      text: >
        The case shrieks. He is not at all offended, and says that he will simply have to make up the day's
        commission with the other party.
      edges: [reinforced]
      because: A salesman you tried to rob has given the enemy a discount.
  - id: hang
    label: Hang him from the wreck by his belt.
    needs: { trait: impulsive }
    success:
      text: >
        He revolves slowly, still offering pens. People from {locals} come a long way to see it. His firm
        suspends your spare parts, pending an apology.
      goodwill: 2
      edges: [rushed]
      because: An offended supplier held up your parts, and you set out late.
improvised:
  hard: true
  success:
    text: >
      He concedes that you are a valued future customer, and leaves you a trial pack of barrier foam with
      his card tucked under the strap.
    edges: [dug-in]
    because: You are trying out a salesman's free sample of barrier foam.
  failure:
    text: >
      He ticks the box marked "declined", photographs the wreck from all sides, and goes off to show the
      enemy where to aim.
    edges: [ambushed]
    because: The enemy has pictures of where your armor failed.
