title: A slack day
slot: base
fallback: true
text: >
  No orders today. The mechs stand in their gantries with their panels off, and the crew chief has chalked a
  line on the floor that pilots are asked to stay behind. {contact} is in meetings. There is the usual card
  game in the stores, the usual heap of unread reports, and the usual queue at the gate, where people from
  {locals} bring things that have stopped working.
options:
  - id: gate
    label: Take a toolbag down to the gate.
    check: { field: mechanics, approach: patience, items: [gloo-gun, handheld-printer] }
    success:
      text: >
        Two pumps, a heater and a child's walking brace. You are paid in pickles, and told a good deal about
        people you have never met.
      goodwill: 1
    failure:
      text: >
        The heater worked a little when it arrived. Its owner carries it home in a bag, stopping to show the
        pieces to everyone in the queue.
      goodwill: -1
  - id: cards
    label: Sit in on the card game and play for favours.
    check: { field: criminal, speciality: deception, approach: guile, opposed: 1 }
    success:
      text: >
        By supper the stores corporal owes you more than she earns. She settles in barrier panels, off the
        books, delivered wherever you like.
      edges: [dug-in]
      because: A card debt has been paid in barrier panels.
    failure:
      text: >
        You lose your money, and then your place in the loading order. The corporal writes it on her hand so
        as not to forget.
      edges: [rushed]
      because: You lost your loading slot at cards and left last.
    critical:
      text: >
        The last hand is between you and a gun crew's sergeant, who has nothing left to bet except an
        afternoon of his own time.
      edges: [ally]
      because: A sergeant is here to work off what he lost to you at cards.
  - id: reports
    label: Read the reports. All of them.
    check: { field: information-systems, approach: reason, items: [stimulants], hard: true }
    success:
      text: >
        A fuel return and a complaint about noise, filed a week apart, describe the same enemy depot. You
        pass it to the artillery and go to bed.
      edges: [thinned]
      because: A depot you found in the reports was shelled, and they are a machine short.
    failure:
      text: >
        Around midnight it all fits together beautifully. You redraw the squad's routes from a survey that
        turns out to be older than you are.
      edges: [scattered]
      because: The routes you drew came from an out-of-date survey.
improvised:
  hard: true
  success:
    text: >
      For once nothing interrupts you. By lights-out it is done, and the squad is readier than it was at
      breakfast.
    edges: [time]
    because: A day well spent at base got you away early.
  failure:
    text: >
      It takes all day, and spreads over the chalk line. The crew chief stops work until you have cleared it
      up.
    edges: [rushed]
    because: The crew lost a shift to your day off, and you left late.
