name: Pattern-A Jericho Deployable Cover
text: >
  Short action: raise heavy cover up to three cells wide, square on to you, on clear ground within 2.
licence: gms
hardPoints: 1
limited: 2
