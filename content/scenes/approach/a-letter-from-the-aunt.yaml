title: A letter from the aunt
slot: approach
mood: twist
when:
  bond: minister
text: >
  Deputy Minister Ossuna is on a private line, at a party. Florian has been telling everybody that he has seen
  action, and has got ideas; he went off this morning, cape and all, to challenge the garrison of {place} by
  himself. They have taken him prisoner, very gently, and are asking what he is worth. "I don't want him back
  at once," she says. "But I do want him back. And I should hate for it to have been anybody's fault but
  yours."
options:
  - id: fetch
    label: Go in on foot and fetch him.
    check:
      {
        field: infiltration,
        speciality: stealth,
        approach: caution,
        hard: true,
        dangerous: true,
        items: [camo-cloth],
      }
    success:
      text: >
        He is teaching the guards a card game. You get him out without the cape, and he is so chastened that
        he obeys orders all day.
      edges: [ally]
      because: Florian has been rescued, and is behaving himself.
    failure:
      text: >
        He greets you by name, loudly, and introduces you to everyone. You leave by the wall, with him under
        one arm.
      alarm: 2
    critical:
      text: >
        He has had the run of the place, being thought an idiot, and has counted everything. He has also found
        where they keep his mech.
      edges: [ally, marked]
      because: Florian was shown all round the enemy's position.
  - id: price
    label: Beat the ransom down by describing him.
    check: { field: persuasion, speciality: professional, approach: bargaining, opposed: 1 }
    success:
      text: >
        You mention the singing, and say that you are in no hurry. By noon they offer to withdraw a picket if
        you will take him.
      edges: [thinned]
      because: The enemy gave up a picket to be rid of Florian.
    failure:
      text: >
        You overdo it, and they conclude that he must be very important. More troops are sent for, to guard
        him.
      edges: [reinforced]
      because: The enemy has sent for more troops, to guard Florian.
  - id: drill
    label: Run it as you would any hostage, in ninety seconds.
    needs: { background: spec-ops }
    success:
      text: >
        Lights, door, bag over the head, out. He is back in his cockpit before he has finished his sentence,
        and the guards are still watching the cape, which you left on a chair.
      edges: [ally, surprise]
      because: The enemy is still guarding Florian's cape.
  - id: decline
    label: Tell her that it will do him good.
    success:
      text: >
        "How refreshing," she says, and you hear your name being crossed off something. The infantry, who have
        met Florian, send up a crate with their compliments.
      lose: minister
      repairs: 1
      goodwill: 1
improvised:
  hard: true
  success:
    text: >
      Florian is returned, with a note pinned to him. His aunt sends a hamper and a case of spares.
    repairs: 1
  failure:
    text: Florian escapes by himself, towards you, with the whole garrison behind him.
    edges: [ambushed]
    because: Florian has brought the enemy to meet you.
