pitch: A defector is waiting in a freezer. Go and collect.
objective: extract
subject: the defector
brief: >
  The enemy's chief signals clerk wishes to change sides, and has arranged it without consulting anybody. She
  has had herself sedated, sealed in a cold casket and labelled as condemned fish. The casket was meant to be
  thrown out. Instead a conscientious storeman has bolted it down at {place}, pending an inquiry. "Carry her
  level," {contact} says. "Every call sign they have is in that head, and the inquiry is at nine."
won: >
  She wakes up blue and furious, asks for a pencil, and writes for five hours without stopping. Only then does
  she ask whether anybody thought to bring her cat. It is in the casket, by her feet, and fine.
lost: >
  The inquiry opens the casket at ten past nine. By noon every call sign has been changed. {contact} listens
  to the new clerk for a while, who is slow and makes mistakes, and then turns the set off.
