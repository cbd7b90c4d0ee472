name: SISYPHUS-Class NHP
text: "Free tech action, once a battle, 2 heat: settle the next attack roll of another unit within sensors. An ally's hits anything but a drone; an enemy's misses."
licence: pegasus
rank: 3
hardPoints: 2
