title: The stray
slot: aftermath
when:
  facts: [won]
text: >
  One of the enemy's ammunition mules has lost its gun. It is a headless, six-legged thing the size of a
  sofa, built to trot after the nearest large machine and offer it shells. It has picked you. When you stop,
  it stops, kneels, and opens its lid. Its old crew have painted eyelashes on it, and the name BISCUIT.
  Regulations say that captured autonomous equipment is to be destroyed where found.
options:
  - id: adopt
    label: Persuade it that it has always been yours.
    check: { field: artificial-intelligence, approach: patience, hard: true }
    success:
      text: >
        There is not much mind in there, and all of it wants to be useful. You change one number. It shakes
        itself and falls in at your heel.
      asset:
        id: biscuit
        name: Biscuit, an ammunition mule
        fields: [survival, athletics, mechanics]
      remember:
        flag: biscuit-kept
        text: You adopted an enemy ammunition mule named Biscuit.
    failure:
      text: >
        It accepts you with joy, and goes on reporting its position to its old owners every hour. It is days
        before anyone thinks to check.
      edges: [ambushed]
      because: A stray mule has been telling the enemy where you are.
      remember:
        flag: biscuit-kept
        text: You adopted an enemy ammunition mule named Biscuit.
    critical:
      text: >
        It also remembers every gun it ever fed, and where each one was going next. It seems pleased to be
        asked.
      asset:
        id: biscuit
        name: Biscuit, an ammunition mule
        fields: [survival, athletics, mechanics]
      edges: [marked]
      because: Biscuit used to feed these guns and knows them all.
      remember:
        flag: biscuit-kept
        text: You adopted an enemy ammunition mule named Biscuit.
  - id: spike
    label: Doctor its shells and send it home.
    check: { field: demolition, approach: guile, hard: true }
    success:
      text: >
        It trots off towards the enemy's lines, looking back twice, as far as a thing without a head can.
        Some gunner is going to be delighted to see it.
      edges: [sabotaged]
      because: Their biggest gun has just loaded a shell that you sent home by mule.
    failure:
      text: >
        It gets halfway, thinks better of it, and comes galloping back to you with the fuses live. You lose
        the mule, and your only spare relay mast.
      edges: [scattered]
      because: With the relay mast gone, you could not keep the squad together.
  - id: gift
    label: Empty it, and give it to {locals}.
    success:
      text: >
        It is carrying water within the hour, with two children on top. It still kneels whenever your mech
        goes by, and the children slide off.
      goodwill: 1
  - id: hug
    label: It likes you! What harm could it do?
    needs: { trait: naive }
    success:
      text: >
        You take it home as it is, radio and all, and make it a bed out of tarpaulins. It is the best friend
        you have had in this war.
      asset:
        id: biscuit
        name: Biscuit, an ammunition mule
        fields: [survival, athletics, mechanics]
      edges: [reinforced]
      because: The enemy followed the beacon on your mule.
      remember:
        flag: biscuit-kept
        text: You adopted an enemy ammunition mule named Biscuit.
improvised:
  hard: true
  success:
    text: >
      The mule appears to understand. It goes on the manifest as a toolbox, and walks up the ramp by itself.
    remember:
      flag: biscuit-kept
      text: You took home an enemy ammunition mule named Biscuit.
  failure:
    text: >
      It takes fright and bolts through an aid post run by {locals}, offering shells to everyone it passes.
    goodwill: -1
