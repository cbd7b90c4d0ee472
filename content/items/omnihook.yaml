name: Omnihook
text: Reaches the local net, and its twin at any distance. Tuning it is a misery.
fields: [hacking, information-systems]
