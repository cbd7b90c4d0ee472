pitch: Break out of the pocket before it closes.
objective: cross
subject: the closing ring
brief: >
  The front moved in the night, and the forward workshop was not informed. Its fitters are now twelve miles
  inside enemy ground with their tools on their backs. They can slip out through the drains, provided that
  every sentry at {place} is busy watching something larger go by. "Straight through the middle, and don't get
  stuck," says {contact}. "These are the people who know why your left knee makes that noise."
won: >
  The fitters come up through a manhole behind your own lines, black to the eyes, with a lathe. The oldest
  looks at what the crossing has done to your paintwork and says that he wishes he had stayed.
lost: >
  With nothing more to watch, the sentries go back to their rounds, and one of them lifts a grating. The
  workshop is fixing enemy machines now. You are told that it does so very slowly.
