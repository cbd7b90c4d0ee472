title: The safety shift
slot: approach
when:
  conflicts: [strike]
  act: 1
text: >
  One engine on {planet} is still running: the pump at Shaft Twelve. Old Gethin Pryce tends it unpaid, and he
  is at the depot when you load, begging fuel. If it stops, the water takes the three hundred for good. It
  also drains the Combine's richest seam, and the young men of the Committee call him a scab. "Both my girls
  are down there," he says. "They never could abide the wet."
options:
  - id: fuel
    label: Give him fuel out of your own reserve.
    success:
      text: >
        He carries it off two cans at a time. The Combine's seam stays dry, and so does everything else down
        there.
      repairs: -1
      goodwill: 1
      remember:
        flag: twelve-kept-dry
        text: You kept Gethin Pryce's pump running at Shaft Twelve.
  - id: stop
    label: Side with the Committee. Let the seam flood.
    success:
      text: >
        Pryce shuts it down himself, and wipes it over with a rag. The Combine's shares drop nine points by
        lunch.
      front: -1
      goodwill: -2
      remember:
        flag: twelve-flooded
        text: You let Shaft Twelve flood, to hurt the Combine.
  - id: divert
    label: Re-pipe it to empty into the Combine's seam.
    check: { field: mechanics, speciality: terrestrial, approach: reason, hard: true, items: [gloo-gun] }
    success:
      text: >
        Two valves and a length of hose. Twelve stays dry, the good seam starts to fill, and guards are sent
        off to carry sandbags.
      edges: [thinned]
      because: Some of the Combine's guards are sandbagging a seam.
      remember:
        flag: twelve-kept-dry
        text: You kept Shaft Twelve dry by pumping it into the Combine's best seam.
    failure:
      text: >
        The old casting cracks. You spend the morning and your own spares getting it back to how it was.
      repairs: -1
      edges: [rushed]
      because: You lost the morning to a cracked pump.
    critical:
      text: >
        It drowns the seam and the guards' underground magazine. Pryce is carried round the yard by the men
        who spat at him.
      edges: [sabotaged]
      goodwill: 1
      because: The Combine's ammunition is under water.
      remember:
        flag: twelve-kept-dry
        text: You kept Shaft Twelve dry by pumping it into the Combine's best seam.
  - id: custom
    label: Tell the young men what a safety shift is.
    needs: { background: miner }
    success:
      text: >
        In every pit you ever worked, the pumpman crossed the line with the union's blessing. You ask who
        raised them. They go off to carry his cans.
      goodwill: 2
      remember:
        flag: twelve-kept-dry
        text: You shamed the pickets into keeping Shaft Twelve's pump alive.
improvised:
  hard: true
  success:
    text: The pump gets another month, and the Committee agrees not to have noticed.
    goodwill: 1
  failure:
    text: It comes to blows at the depot gate, in front of a company camera.
    alarm: 1
