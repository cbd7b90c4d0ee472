name: Bonds and Assets
kind: rule
also: [bond, bonds, asset, assets, favour, favours]
text: >
  A Bond is somebody who owes the squad, and an Asset something that it holds. Each can be called on once a
  mission, for +1 Accuracy on a check in one of its fields, and is yours again for the next.
more:
  - >
    The squad keeps three Bonds and three Assets. A fourth takes the place of the one that has gone longest
    without being called on.
