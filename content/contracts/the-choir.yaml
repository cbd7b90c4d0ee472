pitch: Stop the wagon taking a choir to the labour camps.
objective: rescue
subject: the choir
brief: >
  They were arrested for a song, all four parts of it, and the accompanist too. Today they are being moved
  through {place} to a camp from which no letters come. You will have one chance at the wagon, and you cannot
  shoot it. "We've had no trouble tracking it," says {contact}, and turns up the feed from a roadside
  microphone. Under the engine noise, the altos are coming in late.
won: >
  They climb down hoarse and blinking, and stand about in their sections from habit. You brace for an anthem.
  The conductor looks at their faces and asks if there might be any soup.
lost: >
  The microphones follow the wagon for nine miles, each handing it on to the next. They have reached the third
  verse when it passes the last one.
