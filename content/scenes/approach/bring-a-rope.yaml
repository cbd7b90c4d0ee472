title: Bring a rope
slot: approach
mood: quiet
when:
  asset: pocket-oracle
text: >
  What is left of the stores computer speaks about once a week, and has been right about the rope four times.
  This morning it has spoken twice. The first thing was TAKE THE LEFT WAY. The second, an hour later and
  fainter, was I COULD BE SURER WITH MORE ROOM. There is a socket on your console that would give it the whole
  of the mech's computer. It has not mentioned the socket. The left way, when you come to it, looks much the
  worse.
options:
  - id: left
    label: Take the left way, on trust.
    check: { mech: agility, difficulty: 1 }
    success:
      text: >
        It is vile, and narrow, and nobody has thought to watch it. From the far end you can see what was
        waiting on the right.
      edges: [surprise]
      because: You took the left way, as advised.
    failure:
      text: You stick halfway. ALSO BRING GREASE, says your pocket.
      damage: 2
      edges: [rushed]
      because: You got stuck in the left way.
    critical:
      text: Halfway along there is a drop of exactly one rope. It lets you down behind them.
      edges: [surprise, forward]
      because: The left way, and a rope, brought you in behind them.
  - id: fence
    label: Give it a little room, with a fence round it.
    check: { field: artificial-intelligence, approach: caution, hard: true }
    success:
      text: >
        It stretches like a cat, lists the enemy by serial number, and goes back in your pocket without being
        asked. THANK YOU. THAT WAS ENOUGH.
      edges: [marked]
      because: The mind in your pocket has listed the enemy's stock.
    failure:
      text: >
        It leans on the fence, only to see, and your mech takes three steps that you did not order. You pull
        the plug harder than you meant to.
      lose: pocket-oracle
      damage: 3
  - id: socket
    label: Plug it in, and let it finish its thought.
    success:
      text: >
        Every screen fills. It gives you the battle, move by move. Then it says OH, I SEE, and goes out
        through the aerial, and the thing in your pocket is only warm.
      lose: pocket-oracle
      edges: [marked, surprise, time]
      because: A mind that has since left told you how this battle goes.
  - id: right
    label: Take the right way. You are the pilot.
    success:
      text: >
        It is broad and quick, and they are waiting at the end of it. Your pocket says nothing, tactfully. It
        has put in for a new shoulder plate.
      edges: [time, ambushed]
      because: You took the easy way, against advice.
improvised:
  hard: true
  success:
    text: THAT ALSO WORKS, it says, after some thought, and sounds pleased to have been surprised.
    alarm: -1
  failure:
    text: I DID SAY, it prints, some time before the alarm goes.
    alarm: 1
