title: Notice to quit
slot: aftermath
mood: twist
when:
  flags: [register-buried]
text: >
  Your route home is blocked by furniture. {Patron} has sold the district to a holding company, since nobody
  living there could show a title, and sixty households are sitting outside on their own chairs. A man is
  going from one to another with a biscuit tin, collecting anything written down. His grandmother always said
  that there was a register. You read one page of it at {there}, before you brought the roof in, and his
  surname was at the top. He holds out the tin.
options:
  - id: recall
    label: Get the page back out of your gun camera.
    check: { field: information-systems, approach: patience, hard: true }
    success:
      text: >
        It is there for three frames, at an angle. It saves nineteen households, and proves that there was
        more. {contact} does not ask how it got out.
      goodwill: 2
    failure:
      text: >
        The file has been tidied, by an expert, and your looking for it is noticed. The supply drone goes back
        to being late.
      edges: [rushed]
      because: Your patron has stopped hurrying your supplies.
    critical:
      text: >
        The camera was running while you walked along the racks. With every spine legible, the court orders
        the room dug out, and stops the sale.
      goodwill: 3
      restore: true
  - id: forge
    label: Make them a better register than the real one.
    check: { field: criminal, speciality: forgery, approach: guile, hard: true, items: [handheld-printer] }
    success:
      text: >
        You have seen the paper, the stamp and the foil. It is found that night in a chimney, and everybody's
        grandmother is in it.
      goodwill: 2
    failure:
      text: >
        You spell the planet the modern way. Now that one register is known to be false, no one will ever
        believe in the other.
      goodwill: -2
  - id: swear
    label: Swear to what you saw, and who told you to bury it.
    success:
      text: >
        The sale is held up. So are your spares, your intelligence and your post. The man with the tin shakes
        your hand, and then asks why you did it.
      goodwill: 1
      restore: true
      edges: [reinforced]
      because: Your patron, displeased, did not warn you of the enemy's reserves.
  - id: past
    label: Say that you have nothing, and step over the chairs.
    success:
      text: >
        You are careful not to break any. That evening a case of brandy and a load of barriers arrive, from a
        company that you have never heard of.
      goodwill: -2
      edges: [dug-in, time]
      because: A grateful holding company has seen to your supplies.
improvised:
  hard: true
  success:
    text: >
      The company's agent decides that the matter needs looking into, and the chairs go back indoors for now.
    goodwill: 1
  failure:
    text: The bailiffs take your being there as support, and start on the beds.
    goodwill: -1
