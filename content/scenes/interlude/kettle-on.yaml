title: The kettle
slot: interlude
mood: quiet
weight: 4
when:
  facts: [won]
  flags: [bassey-dealt-fairly]
text: >
  A mech in five colours comes picking its way through the wreckage, towing a sledge. Odile Bassey has made
  her last payment and gone into salvage. "I follow you about," she says. "You're very good for trade." She
  pipes tea across from the kettle, suit to suit. She has been selling scrap to {enemy} all week, is expected
  there again in an hour, and has noticed that they never look under the tarpaulin.
options:
  - id: sledge
    label: Ride in under the tarpaulin, with tools.
    check:
      field: infiltration
      speciality: demolition
      approach: daring
      hard: true
      dangerous: true
      items: [camo-cloth]
    success:
      text: >
        While she haggles over a gearbox, you spend a quarter of an hour inside their best gun. She gets her
        price, too.
      edges: [sabotaged, marked]
      because: You visited their lines on a scrap dealer's sledge.
    failure:
      text: >
        Today they look. Bassey shouts "Stowaway!" with great presence of mind and throws things at you,
        inaccurately, until you are clear.
      alarm: 2
  - id: doctor
    label: Help her sell them a part with a flaw in it.
    check: { field: engineering, approach: guile, hard: true, items: [handheld-printer] }
    success:
      text: >
        You file a feed pawl until it is good for exactly one test firing. She wraps it nicely and offers a
        guarantee.
      edges: [sabotaged]
      because: They have fitted a part that they bought from Odile Bassey.
    failure:
      text: >
        Their armourer has a magnifying glass. Bassey loses a customer, and they go over everything else
        twice.
      alarm: 1
    critical:
      text: >
        They are so pleased that they order a set. Bassey, conscience-stricken at the profit, sends half of it
        back to you in spares.
      repairs: 1
      edges: [sabotaged]
      because: They have fitted parts that they bought from Odile Bassey.
  - id: favour
    label: Ask her to come out of retirement for an hour.
    needs: { bond: odile-bassey }
    success:
      text: >
        "It's mine now," she says. "It's different when it's yours." She looks at the paint for a while. Then
        she unhitches the sledge.
      edges: [ally]
      because: Odile Bassey is risking a mech that she finally owns.
  - id: tea
    label: Leave her out of it, and finish the tea.
    success:
      text: >
        It is stewed nearly solid. She shows you the deed to the mech, laminated, and tells you about a plot
        of land. You stay longer than you should.
      restore: true
      repairs: 1
      edges: [rushed]
      because: You stayed for a second cup.
improvised:
  hard: true
  success:
    text: >
      "That's either clever or it isn't," says Bassey, and tries it. She is back before the kettle cools, with
      a list of what she saw.
    edges: [marked]
    because: Odile Bassey had a look round for you.
  failure:
    text: >
      She gives it a go, and comes back at speed without the sledge. You make up her loss from your own
      stores.
    repairs: -1
