title: What is in the vaults
slot: base
mood: twist
when:
  conflicts: [siege]
  act: 3
text: >
  The heir has sent for you, and takes you down two hundred steps with a candle. These are the vaults that the
  Host has been promised for its back pay. They contain a stepladder. "Grandmother spent it," says Ottoline.
  "The Regents say that if it gets out, the great houses will stop lending and sell us by Friday. But all
  those soldiers are only here for this." She holds the candle higher, in case that helps.
options:
  - id: speak
    label: Let her tell the city and the Host herself.
    needs: { flag: heir-told }
    success:
      text: >
        She gives the ration, the death rate and the contents of the vault, from memory, on every channel.
        Across the lines, the singing stops.
      front: -1
      goodwill: 1
      remember:
        flag: vaults-shown
        text: The empty vaults were shown to the army that had come for them.
  - id: leak
    label: Get a picture to the Host that it will believe.
    check: { field: information-systems, approach: guile, hard: true, items: [personal-drone] }
    success:
      text: >
        You let their own spy steal it. By morning the stepladder is chalked on half their guns, and one crew
        has gone home.
      edges: [thinned]
      because: One of the Host's crews has seen the vaults and gone home.
      remember:
        flag: vaults-shown
        text: The empty vaults were shown to the army that had come for them.
    failure:
      text: The Host calls it a fake. The great houses, who know the stepladder, do not.
      front: 1
    critical:
      text: The Host's own paymaster vouches for it, and leaves in the night with the petty cash.
      front: -1
      edges: [thinned]
      because: The Host's paymaster has fled, and a crew has gone after him.
      remember:
        flag: vaults-shown
        text: The empty vaults were shown to the army that had come for them.
  - id: secret
    label: Tell her to lock the door and say nothing.
    success:
      text: >
        She turns the key with both hands. The great houses lend for another month, and some of it buys you a
        gun crew.
      edges: [ally]
      goodwill: -1
      because: The Regency has borrowed against its vaults to send you help.
  - id: credit
    label: Show her how a great family lives on nothing.
    needs: { background: noble }
    success:
      text: >
        You have her decline a loan, publicly, as too small. Three houses are so alarmed at being left out
        that they send their private guards.
      edges: [ally]
      because: A great house has lent its guard, to keep in with the crown.
improvised:
  hard: true
  success:
    text: The secret is put to use, and the Peace Party spends a week suspecting itself.
    edges: [time]
    because: The Host is waiting on a deal that has stalled.
  failure:
    text: A footman was on the stairs. The price of flour doubles before you reach the top.
    goodwill: -1
