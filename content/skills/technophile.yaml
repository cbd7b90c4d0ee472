name: Technophile
text: You share the cockpit with a mind that is cleverer than it lets on.
ranks:
  - name: Second Opinion
    text: >
      Your cockpit AI can re-roll one failed mech check each battle, and makes your first Lock On of each
      battle a free action.
  - name: You Have Control
    text: >
      When you Eject, Dismount or are out, the AI fights on in your mech. When you start a turn Stunned,
      it makes one attack with one weapon for you.
  - name: Off the Leash
    text: >
      Protocol, once a mission: for three rounds, roll Systems each turn. Pass, and you have one more
      short action. Fail, and the AI attacks the nearest unit that it can, friend or foe.
