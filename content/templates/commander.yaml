name: Commander
text: A quarter more HP. Allies within 5 have +1 Accuracy on attacks. When it falls, its whole side is Impaired for two turns.
cost: 1.5
hpTimes: 1.25
