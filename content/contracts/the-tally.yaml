pitch: A killer of recruits has asked for a real opponent.
objective: duel
subject: the Schoolmaster
brief: >
  He waits near {place} for pilots on their first patrol, and talks them through their mistakes on an open
  channel while he kills them. There have been fourteen. Now he has sent word that he is bored, and will meet
  anybody competent. His escort will keep the ring, more or less. "The new intake have stopped unpacking,"
  says {contact}. "Choose who goes first with care. He'll only have eyes for that one."
won: >
  "Ah," he says, on the open channel. "Yes. That was correct." The recording goes round the barracks until it
  wears out. That evening you hear lockers opening, and things being put on shelves.
lost: >
  He goes over the fight afterwards, point by point, for anybody who is listening. The worst of it is that he
  is right. Two of the new intake are gone by morning, without their boots.
