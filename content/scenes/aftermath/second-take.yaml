title: Once more, for the camera
slot: aftermath
when:
  facts: [won, unscathed]
  biomes: [city, trenches, hangar, marsh, badlands]
text: >
  The film unit from {patron} arrives forty minutes after the last shot. The director, Lucan Pereira, walks
  round your mechs with his hands behind his back, and is disappointed by the lack of holes. He would like
  you to take {place} again, from the left, more slowly. He has brought smoke. He has also borrowed a dozen
  prisoners to play the enemy, and they are standing about in their own uniforms, being told to look
  crueller.
options:
  - id: perform
    label: Give him the charge of a lifetime.
    check: { field: pop-culture, approach: charm, items: [reactive-makeup, sound-system], hard: true }
    success:
      text: >
        You know just which old serial he is stealing from, and you steal the rest. He kisses your visor. It
        will be in every canteen within the month.
      remember:
        flag: newsreel-shot
        text: You took {place} twice, the second time for the cameras.
      goodwill: 1
    failure:
      text: >
        It takes nineteen takes. The finished film shows your formation, your hand signals and your blind
        side very clearly, and the enemy orders several copies.
      remember:
        flag: newsreel-shot
        text: You took {place} twice, the second time for the cameras.
      edges: [ambushed]
      because: The enemy has studied your squad on film.
  - id: stunt
    label: Offer him a leap that will not need a second take.
    check: { mech: agility, difficulty: 1 }
    success:
      text: >
        You clear a wrecked carrier and land on one knee. The prisoners applaud before they can be stopped.
        Enemy recruits are going to have dreams about it.
      remember:
        flag: newsreel-shot
        text: You leapt a wreck for the newsreels.
      edges: [surprise]
      because: These troops have seen you on film, and half believe it.
    failure:
      text: >
        Your mech takes its only damage of the day. So does the camera truck, and the repair bill comes out
        of your next fuel allowance.
      edges: [rushed]
      because: You are short of fuel, having paid for a camera truck.
  - id: real
    label: Walk him round what really happened here.
    check: { field: persuasion, speciality: ideological, approach: conviction, hard: true }
    success:
      text: >
        You show him the aid post and the schoolroom. He goes quiet, sends the prisoners back, and starts
        filming hands. The censor will cut it, but he will remember you.
      bond:
        id: pereira
        name: Lucan Pereira, film-maker
        fields: [pop-culture, persuasion, perception]
    failure:
      text: >
        He loves it. He has the wounded carried out and arranged in better light, and tells their families
        that it was your idea.
      goodwill: -1
  - id: agent
    label: Mention your agent.
    needs: { background: celebrity }
    success:
      text: >
        He recognises you and has to sit down. You get the prisoners fed, your good side lit, and a press
        pass that has never been refused anywhere.
      asset:
        id: press-pass
        name: A press pass
        fields: [infiltration, etiquette, persuasion]
      remember:
        flag: newsreel-shot
        text: You returned to the screen, as yourself, at {place}.
improvised:
  hard: true
  success:
    text: >
      Pereira frames it with his thumbs and declares that it is what he had in mind all along. It makes a
      surprisingly kind little film.
    goodwill: 1
  failure:
    text: >
      He shoots it without you. The actor who plays you kicks a prisoner in the second reel, and is very
      convincing.
    goodwill: -1
