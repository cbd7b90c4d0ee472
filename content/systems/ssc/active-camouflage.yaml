name: Active Camouflage
text: The mech can Hide with no cover, and its check cannot fail. Each turn that it starts hidden costs 2 heat.
licence: metalmark
rank: 3
hardPoints: 3
