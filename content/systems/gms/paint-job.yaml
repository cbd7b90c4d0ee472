name: Custom Paint Job
text: >
  When a hit would take the last of your HP, roll a d6. On 4 or more it only ruins the paint and deals
  nothing. The paint lasts for one such escape each mission.
licence: gms
hardPoints: 1
