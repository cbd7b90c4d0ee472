name: Restart
kind: action
text: >
  Wakes a mech that is Shut Down. In a rest, it spends two repairs to bring back a Disabled mech with one
  repair's worth of HP.
