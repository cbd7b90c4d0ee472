name: Standstill
kind: rule
text: >
  In zones, an opposed roll that is still tied after any push is a standstill. Neither side has its way, and
  each pilot in it gains a feeling for the other. In a battle, trying again takes another action. In a scene
  both roll again at once, and the chance shown allows for that.

  With the pushes module either side may push. A defender who is 1 or 2 short can buy a standstill, which
  stops the attack.
