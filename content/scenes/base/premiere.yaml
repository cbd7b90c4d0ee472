title: Now showing
slot: base
weight: 3
when:
  flags: [newsreel-shot]
text: >
  Pereira's film has arrived, and is being shown on a sheet in the hangar. You are taller in it. Afterwards
  a girl from {locals} is waiting by your gantry with a bundle and a forged birth certificate. Her name is
  Nkechi, and she has seen it fourteen times. She has your walk. She has also stolen her uncle's loading
  rig, welded a gun to it, and parked it outside, and would like to know when you start.
options:
  - id: footage
    label: Show her your own recordings, uncut.
    check: { field: history, approach: patience, hard: true }
    success:
      text: >
        You give her the names as they come up, and what each had been hoping to do afterwards. She drives
        the rig home herself. Her uncle comes the next day to shake your hand.
      goodwill: 2
    failure:
      text: >
        She watches it all with shining eyes. Two nights later she sets off for the front alone, and is
        brought home on a door, alive. Her family would like to know what you showed her.
      goodwill: -1
  - id: weld
    label: Go over her welding, and offer her a job on the crew.
    check: { field: engineering, approach: empathy, items: [gloo-gun], hard: true }
    success:
      text: >
        The gun would have killed her, but the mounting is inspired. The crew chief looks at it for a long
        time, then finds a small pair of overalls.
      bond:
        id: nkechi
        name: Nkechi, apprentice fitter
        fields: [mechanics, engineering, pop-culture]
    failure:
      text: >
        You test the mounting and the gun goes off, through the hangar door and her uncle's water tank. She
        is sent home in disgrace, and so, in effect, are you.
      goodwill: -1
  - id: spar
    label: "Offer her a bout: her rig against your mech."
    check: { mech: agility }
    success:
      text: >
        You lay the rig on its back six times without scratching it. She is a fair-minded child, and agrees
        to wait three years. She tells you a short cut, as one professional to another.
      edges: [forward]
      because: A girl who drives a loading rig told you about this short cut.
    failure:
      text: >
        She has seen the film fourteen times, and knows just what you will do. The story of the bout travels
        a long way, with diagrams.
      edges: [ambushed]
      because: The enemy has heard how a child in a loading rig tripped you.
  - id: enlist
    label: Look at the certificate and say that it seems in order.
    needs: { trait: reckless }
    success:
      text: >
        She salutes just as you do in the film. You tell yourself that you will keep her at the back. Her
        uncle stands outside the gate all night.
      goodwill: -2
      edges: [ally]
      because: Nkechi is here in her uncle's loading rig, and is not staying at the back.
      remember:
        flag: nkechi-enlisted
        text: You let a girl who had seen your film follow you to war.
improvised:
  hard: true
  success:
    text: >
      She thinks it over with your own frown, and picks up her bundle. The rig is back in her uncle's yard
      before he wakes.
    goodwill: 1
  failure:
    text: >
      She says that you were better in the film, and goes to join a unit that asks fewer questions. Her
      family knows where she went first.
    goodwill: -1
