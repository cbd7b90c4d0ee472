name: Ranging Scope
text: Sights an enemy within 14. If that enemy ends its turn in view without heavy cover, the sniper's next shot at it has +1 Accuracy and 2d6 more damage.
