pitch: Three cases of medicine landed on the wrong side.
objective: recover
subject: the medicine
brief: >
  The drop was perfect, apart from the coordinates. Three chilled cases of medicine are sitting at {place},
  in plain view of {enemy}, with their batteries running down. "The clinic has started halving doses," says
  {contact}. "The nurse has a list of who gets dropped when the halves run out. She showed it to me because
  she wanted one other person to have seen it."
won: >
  The last case comes in with four per cent on its battery. The nurse checks every seal, signs your receipt,
  and feeds a folded sheet of paper into the steriliser.
lost: >
  The cases are taken away, warm and useless to anybody. At the clinic the nurse thanks you for trying. Then
  she takes the list out of her pocket and goes on to the ward.
