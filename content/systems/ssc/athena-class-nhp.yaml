name: ATHENA-Class NHP
text: "Once a battle, for 2 heat: Scan and Lock On to every enemy seen within sensors, with no need for line of sight."
licence: swallowtail
rank: 3
hardPoints: 3
