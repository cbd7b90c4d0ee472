pitch: Learn where three hundred missing people were sent.
objective: recover
subject: the transfer records
brief: >
  Three hundred people have been taken from their homes since the fighting began, and {enemy} says that it
  has never heard of them. But they have been fed and moved, so there are records. Those are split across
  three terminals at {place}, due to be wiped when the post closes tomorrow. "The families stand outside my
  office every morning," {contact} says. "They don't shout. They've started bringing me tea."
won: >
  Two hundred and twelve are alive, and now have addresses. {contact} sees the other families first, one at
  a time, and it takes until dark. Several of them stop at the hangar to thank you.
lost: >
  The terminals are blank by the time anybody can reach them again. Next morning the families are outside
  the office as usual, with their photographs. They have brought the tea.
