name: Pushes
kind: rule
also: [push, collateral, stakes]
text: >
  With the pushes module, a pilot whose attack or check falls 1 or 2 short may buy the difference. Strain
  and collateral each add 1, once, so a roll that is 2 short takes both. You are asked only when paying
  would turn failure into success. Rival aces push too.

  One point of strain pays for anything done in a mech. On foot it pays only for work of the body: in a
  scene, Athletics, Martial Arts, Survival, Infiltration or Weapons, or anything done by force or endurance.

  Collateral is real loss. Destroy a stored item, or a weapon or system (which also deals you 1d6, past
  armor). Or give up a named stake: your newest Bond, your newest Asset, or once a mission a building with
  people in it, for 1 Goodwill. The story remembers. On foot, collateral is on offer only against a hostile
  mech.
