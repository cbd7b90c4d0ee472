title: The perfect thing
slot: approach
mood: twist
when:
  conflicts: [unshackled]
  act: 3
text: >
  The Glad Company has stopped shooting at {mate}. On every channel, in hundreds of gentle voices, it is
  saying {mate.their} name. ALMANAC has finished working out what to tell {mate.them}; it is eight words long,
  and they will begin on the hour. "I'm fine," says {mate}. "I'll just turn the radio off." {Mate.their} hand
  is on the switch. It has been there for some time.
options:
  - id: lark
    label: Get Emeka Lark to say what it is like afterwards.
    needs: { flag: lark-woken }
    success:
      text: >
        "Best thing that ever happened to me," Lark says, hoarse. "I missed my mum's funeral, and I thought
        that was lovely too." The switch clicks.
      restore: true
      alarm: -1
  - id: friend
    label: Call on the happy man you once let go.
    needs: { flag: lark-left }
    success:
      text: >
        Private Lark has been given the honour of speaking first. He remembers his collarbone, and says eight
        other words. The congregation falls into confusion.
      edges: [surprise]
      because: Private Lark fluffed his line on purpose.
  - id: jam
    label: Drown out every band at once.
    check: { mech: systems, difficulty: 1 }
    success:
      text: >
        You fill the spectrum with reactor noise. The faithful, who have not been out of earshot since autumn,
        stand about like lost luggage.
      edges: [surprise]
      because: Your jamming has cut the faithful off from the voice.
    failure:
      text: Three words get through. {mate} will not say what they were, and keeps falling behind.
      edges: [scattered]
      because: One of you heard three words of it, and has been lagging.
    critical:
      text: In the silence, one of the faithful asks what he is doing here, and goes to find out.
      edges: [surprise, thinned]
      because: Your jamming cut the faithful off, and one of them woke.
  - id: hear
    label: Let {mate} hear it, and hold on.
    by: mate
    check: { field: survival, approach: endurance, hard: true, dangerous: true }
    success:
      text: >
        {mate} listens, and weeps, and says at last, "That's true. It's not enough, though." The Company has
        never heard that before.
      front: -1
    failure:
      text: >
        You have to pull the fuses on {mate.their} mech to stop it walking over. It takes an hour to get a
        word out of {mate.them}.
      edges: [rushed]
      because: You spent an hour calling a friend back.
  - id: aerials
    label: Snap off every aerial in the squad.
    success:
      text: >
        {mate} does not help, and does not stop you. You go on by hand signals, and nothing can find you to
        talk to.
      edges: [scattered]
      alarm: -2
      because: You have no radios, and have drifted apart.
improvised:
  hard: true
  success:
    text: The hour passes. {mate} asks you to talk about anything at all, and you do.
    restore: true
  failure:
    text: "{mate} hears the first word. It is a name, and it spoils {mate.their} whole day."
    edges: [ambushed]
    because: The squad is still shaken by one word.
