name: Critical hits
kind: rule
also: [critical, critical hit, crit, critical damage]
text: >
  An attack that hits with a total of {critical} or more is critical: its damage is rolled twice and the
  higher kept. A natural 20 also deals critical damage, which hurts one weapon or system at random. Tech
  attacks, Rams and Grapples are not critical.
