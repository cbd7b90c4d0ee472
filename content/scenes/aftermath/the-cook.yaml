title: The woman who cooked for them
slot: aftermath
when:
  facts: [won]
text: >
  By the time you climb down, some of {locals} have a woman standing on a crate in the enemy's mess hall.
  Her name is Dorrit Anand, and she cooked for the garrison. They say that she gave names as well. She says
  that she gave soup. A man whose brother was taken away in the night has a length of cable, and keeps
  winding it round his hand. They have waited for you, because you won, and so you must be the law.
options:
  - id: ledger
    label: Go through the garrison's files for the informer.
    check: { field: information-systems, approach: reason, hard: true }
    success:
      text: >
        The informer is there, paid monthly, and died in this morning's fighting. He was the man's other
        brother. You tell him in private. Anand is helped down.
      goodwill: 1
      remember:
        flag: cook-saved
        text: You got Dorrit Anand, the garrison's cook, down off the crate.
    failure:
      text: >
        The files use numbers for names, and one of them is paid in flour. You have read it aloud before you
        see how it sounds. You get her out, barely, and please no one.
      goodwill: -2
  - id: stare
    label: Stand between her and the cable.
    check: { field: intimidation, approach: conviction, opposed: 1 }
    success:
      text: >
        You say nothing at all, for a long time. At the back, people remember things they have to do. She
        leaves with you, carrying her own knives.
      remember:
        flag: cook-saved
        text: You faced down a crowd for Dorrit Anand, the garrison's cook.
    failure:
      text: >
        They have been stared at by experts. It takes a mech's foot through the wall to get her out, and the
        wall was theirs.
      goodwill: -2
      remember:
        flag: cook-saved
        text: You broke a wall to take Dorrit Anand from her neighbours.
  - id: hearing
    label: Hold a proper hearing, one witness at a time.
    needs: { background: detective }
    success:
      text: >
        By the sixth witness it is clear that everyone heard it from everyone else. They are ashamed, and
        relieved. You have also learned who sees what round here.
      goodwill: 1
      remember:
        flag: cook-saved
        text: You cleared the name of Dorrit Anand, the garrison's cook.
      asset:
        id: witness-list
        name: A list of people who notice things
        fields: [perception, criminal]
  - id: leave
    label: Say that this is their own affair.
    success:
      text: >
        They thank you for your respect. Before you are back in your cockpit it is over. The man with the
        cable comes to enlist, and will not meet your eye.
      edges: [ally]
      because: A man who cannot stay at home any more has come to fight beside you.
      remember:
        flag: cook-abandoned
        text: You left Dorrit Anand to her neighbours, and never learned whether she had done it.
improvised:
  hard: true
  success:
    text: >
      The cable goes slack. It is agreed that she will leave and not come back, and she is out of the door
      before it can be disagreed.
    remember:
      flag: cook-saved
      text: You got Dorrit Anand, the garrison's cook, away from her neighbours.
  failure:
    text: >
      The crate goes over. She lives, just, and each half of the crowd blames you for what the other half
      did.
    goodwill: -1
