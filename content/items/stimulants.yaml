name: Stimulants
text: Pills that keep you awake for thirty hours, at some risk to your health.
fields: [athletics, martial-arts]
