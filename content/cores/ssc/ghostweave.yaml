name: Ghostweave
text: The first Hide of each turn is free, so long as the mech has not fired in that turn.
maker: ssc
