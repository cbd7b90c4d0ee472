name: Lock On
kind: action
text: >
  The target is Locked On. There is no roll.
