name: Heatfall Coolant System
text: Overcharge never costs more than 1d3 heat.
maker: ha
