title: The last docket
slot: approach
mood: twist
when:
  flags: [one-more-week]
text: >
  A crate is waiting on your route, with old dust on it. The stores computer sent it during its last week,
  before the axe, for delivery to this spot on this day. Inside are a tin of grey paint, forty metres of rope,
  a left knee joint and a child's trumpet. The docket says FOR THE WEEK, WITH THANKS. Under the packing is a
  second docket, folded, marked DO NOT READ UNTIL AFTERWARDS. It is the size that it used for the coffins.
options:
  - id: reason
    label: Work out what the things are for.
    check: { field: artificial-intelligence, approach: reason, hard: true }
    success:
      text: >
        The paint matches a wall. The rope just reaches. You never find a use for the trumpet, until a sentry
        hears it and goes off to look for the child.
      edges: [forward]
      alarm: -1
      because: A dead computer packed just what you needed to get in.
    failure:
      text: >
        You paint the wrong thing, and fall off the rope. The knee joint fits the knee that you break.
      edges: [rushed]
      because: You misread a dead computer's packing list.
    critical:
      text: >
        You see it whole, like a joke. Six minutes later the enemy's best gun is roped to a grey post that its
        crew cannot see, and they are all looking for a trumpet.
      edges: [sabotaged, surprise]
      because: Paint, rope and a trumpet have been used as intended.
  - id: knee
    label: Find out whose left knee is about to fail.
    check: { field: mechanics, approach: caution, hard: true }
    success:
      text: >
        Yours has a crack right through, and would have gone in the first charge. The new one is already run
        in.
      damage: -5
      edges: [time]
      because: A knee was replaced just before it failed.
    failure:
      text: You strip every left knee in the squad, and they are all sound until you put them back.
      damage: 3
  - id: read
    label: Read the second docket now.
    success:
      text: >
        It says I KNEW YOU WOULD. NOBODY TODAY, IF YOU KEEP LOW. You keep extremely low, and are slow in
        getting there.
      edges: [dug-in, rushed]
      because: A docket advised you to keep low.
  - id: leave
    label: Nail the crate shut. You will take your chances.
    success:
      text: >
        It is a great relief to know nothing. On the underside of the lid is stencilled RETURNED UNUSED, with
        today's date. You leave it for {locals}, who need rope.
      restore: true
      goodwill: 1
improvised:
  hard: true
  success:
    text: It turns out to be what the rope was for.
    edges: [forward]
    because: The rope in the crate was exactly long enough.
  failure:
    text: In the course of it, one of you sits on the trumpet.
    alarm: 1
