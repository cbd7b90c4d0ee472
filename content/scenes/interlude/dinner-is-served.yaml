title: Forty dinners
slot: interlude
mood: twist
when:
  facts: [won]
text: >
  A carrier with enemy markings trundles into the position that you have just taken, stops at its usual spot,
  and lets down its flap. The driver does not look up from his docket. He has forty hot dinners for this post
  and sixty for the next, and he is behind already because of some sort of noise. He holds out a pen in the
  general direction of your knee.
options:
  - id: sign
    label: Sign for them, as the garrison.
    check: { field: criminal, speciality: forgery, approach: daring, items: [reactive-clothing] }
    success:
      text: >
        It is dumplings. He drives on and tells the next post that all is quiet here, and that you have been
        given new machines.
      alarm: -1
    failure:
      text: >
        He has known that signature for a year. He looks up at last, and reverses all the way home.
      alarm: 1
    critical:
      text: "You get seconds, and a look at the docket: every post, by head count."
      restore: true
      edges: [marked]
      because: The enemy's dinner list told you who is where.
  - id: season
    label: Add something to the other sixty.
    check: { field: biology, approach: guile, hard: true }
    success:
      text: Coolant additive, in the right dose, is harmless and extremely prompt.
      edges: [thinned]
      because: One of the enemy cannot leave the latrine.
    failure:
      text: It turns the gravy green. The next post sends it back, with an armed complaint.
      edges: [reinforced]
      because: The enemy has noticed something about the gravy.
    critical:
      text: You judge it to the minute. They will all be in their cockpits when it starts.
      edges: [thinned, surprise]
      because: The enemy has had dinner, and regrets it.
  - id: sideline
    label: Ask what he carries under the dinners.
    needs: { background: smuggler }
    success:
      text: >
        The floor is four inches too high. He sighs and lifts it: actuators, bound for the black market. You
        take a third for your silence, and follow him in by his private route.
      repairs: 1
      edges: [forward]
      because: You followed a crooked ration carrier through the lines.
  - id: share
    label: Send the lot to the nearest shelter.
    success:
      text: >
        The driver says that it is all one to him, provided that he gets the tins back. The next post goes
        hungry, and rings round to ask why.
      goodwill: 2
      alarm: 1
improvised:
  hard: true
  success:
    text: He gets his signature and you get the dumplings.
    restore: true
  failure:
    text: He notices what he has parked on, and who used to be in it.
    alarm: 1
