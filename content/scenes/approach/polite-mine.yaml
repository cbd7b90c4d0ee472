title: The mine that asks first
slot: approach
mood: twist
text: >
  Something clicks under your left foot, and a pleasant voice comes up through the frame. "Good day. I am an
  area denial device. Please remain where you are." It has three hundred colleagues, it says, laid for a war
  whose name you do not recognise. It is required to confirm that you are the enemy before proceeding. It has
  been trying to reach its supervisor for sixty-two years, and wonders if you would mind holding.
options:
  - id: argue
    label: Help it reason out whether its war is over.
    check: { field: artificial-intelligence, approach: reason, hard: true }
    success:
      text: >
        It thinks for a full second. "Then I am off duty," it says, and lights a lane through the field. It
        asks, shyly, to be taken along.
      edges: [forward]
      because: You walked through a minefield that the enemy trusts to guard this side.
      asset: { id: retired-mine, name: A retired mine, fields: [demolition, artificial-intelligence] }
    failure:
      text: You prove that it can never be sure of anything. It thanks you, and falls back on its default.
      damage: 4
      alarm: 1
    critical:
      text: >
        It puts the matter to its colleagues. They vote to retire, and several dozen go off in celebration
        behind the enemy's position. Yours asks to come with you.
      edges: [forward, surprise]
      because: An old minefield has just resigned, loudly, behind them.
      asset: { id: retired-mine, name: A retired mine, fields: [demolition, artificial-intelligence] }
  - id: defuse
    label: Climb down and draw the fuse while it chats.
    check: { field: demolition, approach: caution, hard: true, dangerous: true, items: [gloo-gun] }
    success:
      text: >
        "That tickles," it says, and then nothing. The charge is still good. You send it ahead on a cargo
        sled, aimed at their biggest gun.
      edges: [sabotaged]
      because: An antique mine has wrecked their best gun.
    failure:
      text: >
        The main charge is too old to fire. The small one meant for your fingers has kept perfectly, and
        lights up the whole approach.
      alarm: 1
  - id: supervisor
    label: Be its supervisor.
    needs: { background: officer }
    success:
      text: >
        You ask why it has not reported sooner. It is mortified. Within a minute the whole field has furnished
        a written account of everything that has passed nearby.
      edges: [marked]
      because: Three hundred old mines have reported all that they overheard.
  - id: hold
    label: Hold.
    success:
      text: >
        There is music. After forty minutes the call times out, and the mine releases you with a reference
        number to quote when you next step on it.
      edges: [rushed]
      because: A mine kept you on hold.
improvised:
  hard: true
  success:
    text: >
      "That is not something the enemy would do," the mine decides. It shows you the short way through.
    edges: [forward]
    because: A mine showed you the way through its own field.
  failure:
    text: >
      "Thank you," it says. "That is all the confirmation I need." It does sound sorry about it.
    damage: 4
