name: Breach (objective)
kind: rule
also: [blast gate, smother]
text: >
  Guns cannot harm the gate. Set the Charge is an interaction from beside it. The charge burns one step at the
  end of each round, whether or not you stay, and four steps win. Once a round, one enemy beside the gate may
  try an Engineering check to smother it. It must then be set again, but the steps already burned are kept.
