pitch: Be seen, be attacked, and stay alive until dawn.
objective: survive
subject: the long night
brief: >
  Tonight {patron} is moving its hospital, and needs every enemy gun to be pointing somewhere else. So word
  has been let slip that its whole high command is meeting at {place}. You are the high command. There is a
  tent, a flag and a recording of generals arguing. "They'll come from both sides, and they'll shell wherever
  you stand," {contact} says. "I did ask for the plan to have a second half."
won: >
  Four hundred beds cross the valley without a shot fired at them. The enemy announces that it has killed six
  generals. One of them sends you a bottle, with a note saying that he has never felt better.
lost: >
  They reach the tent with hours of darkness left, and find the recording. The guns swing round. The last
  third of the hospital is still on the road, with its lamps out, going as fast as stretchers can.
