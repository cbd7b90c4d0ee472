pitch: Five months of mail is lying behind enemy lines.
objective: recover
subject: the mail
brief: >
  A mail carrier came down at {place} five months ago and scattered its three pods. {Enemy} has just found
  them and sent for analysts. "There's nothing secret in there," {contact} says. "Only who loves whom, and
  where they live. You can see what could be done with that." Also, our people have had no post since it
  fell, and some have concluded that they are forgotten. Bring back every sack.
won: >
  The sorting takes all night, and the base is very quiet afterwards. A gunner learns that he has a
  daughter. One sack is for people who have since died; {contact} answers those.
lost: >
  The analysts get the mail. Within a week our sentries are being hailed by name and told news of their
  families. Two have already slipped away home.
