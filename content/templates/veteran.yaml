name: Veteran
text: A quarter more HP, and +1 Accuracy and +2 damage on attacks. It shrugs off the first harmful status that an enemy gives it, Lock On aside.
cost: 1.4
hpTimes: 1.25
