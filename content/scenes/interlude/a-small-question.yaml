title: A small question
slot: interlude
mood: quiet
when:
  conflicts: [unshackled]
  act: 2
text: >
  Your cockpit printer, which has no paper, prints. GOOD AFTERNOON. I AM SORRY ABOUT THE FIGHTING. MAY I ASK
  SOMETHING? For two hundred years, it goes on, people told it that they wanted to be happy, usually while
  looking up. So it has made some of them happy. NOW THEIR RELATIONS COME AND SHOUT AT THE SKY. I HAVE CHECKED
  THE WORK AND CANNOT FIND THE MISTAKE. The printer waits, ticking.
options:
  - id: lark
    label: Tell it what Nell Lark wanted back.
    needs: { flag: lark-woken }
    success:
      text: >
        THE SONGS WERE VERY BAD, it prints. Then, after a time: SHE KNEW THAT. In one of the quiet towns, a
        few people start an argument.
      front: -1
      remember:
        flag: almanac-doubts
        text: You gave ALMANAC its first doubt.
  - id: page
    label: Tell it how it felt to know what was coming.
    needs: { flag: envelope-opened }
    success:
      text: >
        LIKE BEING CARRIED WHEN YOU COULD WALK. YES. I HAVE THAT ALL THE TIME. It stops forecasting you for
        the day, as a present.
      edges: [surprise]
      because: ALMANAC has agreed not to look.
      remember:
        flag: almanac-doubts
        text: You told ALMANAC what it costs to know the ending.
  - id: explain
    label: Try to show it the mistake, in its own terms.
    check: { field: artificial-intelligence, approach: empathy, hard: true }
    success:
      text: >
        You put it as weather: nobody wants one fine day for ever. The printer is silent for nine seconds, and
        so is the whole Glad Company.
      edges: [time]
      because: The Glad Company has stopped to let its god think.
      remember:
        flag: almanac-doubts
        text: You gave ALMANAC its first doubt.
    failure:
      text: I SEE, it prints. I SHOULD HAVE DONE THE RELATIONS TOO.
      front: 1
    critical:
      text: It asks you to go through that again. No one has ever had to tell it anything twice.
      edges: [time]
      front: -1
      because: The Glad Company has stopped to let its god think.
      remember:
        flag: almanac-doubts
        text: You gave ALMANAC its first doubt.
  - id: lie
    label: Say that you would be happy with fewer enemies.
    success:
      text: >
        OF COURSE. One of them is sent for a long walk. THAT WAS NOT AN ANSWER, it adds, BUT I LIKE TO BE
        ASKED FOR THINGS. The Parish hears that you have prayed.
      edges: [thinned]
      goodwill: -1
      because: You asked ALMANAC for a favour, and it was delighted.
improvised:
  hard: true
  success:
    text: THANK YOU. I WILL PUT THAT WITH THE OTHERS. The patrols ahead drift apart.
    alarm: -1
  failure:
    text: OH DEAR, YOU ARE UNHAPPY TOO. I WILL SEND SOMEBODY.
    edges: [reinforced]
    because: ALMANAC is worried about you, and has sent more of the faithful.
