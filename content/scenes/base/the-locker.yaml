title: The locker
slot: base
mood: quiet
weight: 4
when:
  facts: [bereaved]
text: >
  They hold the service for {fallen} in the hangar, between shifts, in front of the empty gantry. The
  chaplain is away, so the crew have done what they can: a work lamp, a clean tarpaulin, a mug that still
  has the callsign taped to it. Some of {locals} have come and stand at the back. When the compressor is
  switched off, you hear for the first time how big the room is. Everyone is looking at the squad.
options:
  - id: speak
    label: Say what {fallen} was really like.
    check: { field: persuasion, speciality: charisma, approach: empathy, hard: true }
    success:
      text: >
        You tell them about the snoring and the borrowed socks. People laugh, and then it catches up with
        them. Afterwards the crew chief grips your arm and does not let go for some time.
      bond:
        id: hangar-crew
        name: The hangar crew
        fields: [mechanics, engineering, electronics]
    failure:
      text: >
        You get as far as the name. The crew wait, then drift back to work, and for days you all avoid
        talking about anything, including the plan.
      edges: [scattered]
      because: The squad has hardly spoken since the funeral, and it shows.
    critical:
      text: >
        You never remember what you said. One of the people at the back writes it down, and you see it
        later, painted on a wall.
      goodwill: 1
      bond:
        id: hangar-crew
        name: The hangar crew
        fields: [mechanics, engineering, electronics]
  - id: rite
    label: Ask the visitors how they mourn here.
    check: { field: history, speciality: religion, approach: patience }
    success:
      text: >
        They show you. Each person takes on one small habit of the dead, to keep it in use. An old welder
        claims the whistling.
      goodwill: 1
    failure:
      text: >
        You get the order wrong, and speak the name after the lamp is out. The visitors leave quickly,
        touching the door frame as they go.
      goodwill: -1
  - id: office
    label: Say the office yourself. You still know it.
    needs: { background: priest }
    success:
      text: >
        It comes back whole, even the parts you stopped believing. That evening there is a short line of
        people outside your door, wanting to talk.
      bond:
        id: congregation
        name: A small congregation
        fields: [persuasion, history, survival]
      goodwill: 1
  - id: notebook
    label: Slip away and clear out the locker.
    success:
      text: >
        Under the socks is a notebook. {fallen} had been watching how each of you fights, and writing down
        how to cover for it. You are missed at the service.
      goodwill: -1
      asset:
        id: fallen-notebook
        name: A dead pilot's notebook
        fields: [weapons, perception, survival]
  - id: vow
    label: Promise them {commander}, out loud.
    needs: { trait: choleric }
    success:
      text: >
        It rings off the roof. The crew work all night on your guns without being asked, and the promise
        crosses the line by morning.
      edges: [surprise, reinforced]
      because: You come in with a funeral's fury, against an enemy who was told to expect it.
      remember:
        flag: funeral-vow
        text: You swore revenge on {commander} over the grave of {fallen}.
improvised:
  hard: true
  success:
    text: >
      It is the right thing, or near enough. People stay on afterwards, and one of them rinses the mug and
      hangs it back on its hook.
    goodwill: 1
  failure:
    text: >
      It goes wrong in a way that {fallen} would have enjoyed. Nobody else does, and the visitors leave
      before the end.
    goodwill: -1
