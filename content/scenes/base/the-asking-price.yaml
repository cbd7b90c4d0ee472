title: The asking price
slot: base
weight: 6
when:
  facts: [captive]
text: >
  The go-between is a retired dentist called Madame Szeto, who crosses the lines twice a week with a white
  umbrella and takes four per cent. She lays a picture on the mess table. It is {captive}, thinner, holding
  up today's duty roster and making a small rude sign behind it. {Enemy} would like a month's fuel, she
  says, or else the squad's absence from a certain sector. She is going back at six.
options:
  - id: pay
    label: Give them the sector.
    success:
      text: >
        You stay away for three days, and hear on the radio what is done with them. On the fourth, {captive}
        walks in under the umbrella and asks what it cost.
      free: true
      front: 1
  - id: haggle
    label: Beat her down on the fuel.
    check:
      field: persuasion
      speciality: diplomacy
      approach: bargaining
      items: [extra-rations]
      opposed: 1
    success:
      text: >
        You dwell on what {captive} eats, and on the singing. She comes down to a week's fuel, and admits
        that the guards had asked her to be flexible.
      free: true
      edges: [rushed]
      because: You are short of the fuel that went on a ransom.
    failure:
      text: >
        You run the goods down so well that she believes you. {captive} is offered to another buyer, and
        {locals} hear what you said a comrade was worth.
      goodwill: -1
    critical:
      text: >
        She settles for a crate of tinned peaches and your custom in future. {captive} is home for supper,
        and there is a visiting card in the umbrella stand.
      free: true
      bond:
        id: szeto
        name: Madame Szeto, go-between
        fields: [persuasion, criminal, etiquette]
  - id: follow
    label: Follow the umbrella home.
    check:
      field: infiltration
      speciality: stealth
      approach: daring
      items: [reactive-clothing, nanite-spray]
      hard: true
      dangerous: true
    success:
      text: >
        The prison is a cold store with two guards and one key. You are out again in nine minutes with
        {captive}, who wants to go back for a jacket.
      free: true
    failure:
      text: >
        Madame Szeto has been followed by professionals. She leads you into a yard full of them, waits until
        they have finished, and leaves a card for your teeth.
      edges: [ambushed]
      because: The enemy has been on its guard since your attempt on the prison.
  - id: promise
    label: You said you would come. Take the mechs and go.
    needs: { flag: promised-to-come }
    success:
      text: >
        You go in through the front wall, without orders. {captive} is sitting on the bunk, already packed.
        "You said you would," {captive.they} {captive.says/say}. The enemy will not be caught so again.
      free: true
      edges: [reinforced]
      because: The enemy has doubled every guard since you broke open its prison.
  - id: refuse
    label: Send her back with nothing but a parcel.
    success:
      text: >
        Socks, soap, a note. She checks it for files. {Patron} approves of your firmness and lends you a
        replacement, who is given the wrong bunk and is told so.
      edges: [ally]
      because: You were lent a stand-in when you refused to pay a ransom.
      remember:
        flag: ransom-refused
        text: You would not pay the price that was asked for {captive}.
improvised:
  hard: true
  success:
    text: >
      Madame Szeto works out four per cent of it on a napkin, and is satisfied. {captive} is delivered in
      the morning, with a receipt.
    free: true
  failure:
    text: >
      She listens until six exactly and puts up her umbrella. What you let slip about your plans will cover
      her fare.
    edges: [ambushed]
    because: A go-between sold the enemy what she heard in your mess.
