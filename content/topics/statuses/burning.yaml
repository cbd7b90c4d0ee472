name: Burning
kind: status
also: [on fire]
text: >
  As each of its turns ends it makes an Engineering check. A pass puts the fire out; a failure deals the Burn
  damage again, past armor.
