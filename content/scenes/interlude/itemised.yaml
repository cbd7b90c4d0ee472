title: Itemised
slot: interlude
mood: twist
when:
  asset: embassy-account
text: >
  The Omninet account that you borrowed from {enemy} is ringing. The caller is a Mr Tibbet, in their accounts
  department, who has been asked to explain three hours to a hospital and a good deal since. He has worked out
  who you are. He has told nobody, because he passed the bills himself, and they shoot people. "I wondered if
  we might come to an arrangement," he whispers. "I have two daughters and a chest. Could you possibly be a
  general?"
options:
  - id: general
    label: Help him invent a general to have made the calls.
    check: { field: criminal, speciality: forgery, approach: guile, hard: true, items: [handheld-printer] }
    success:
      text: >
        General Orsolo has a birthday, a limp and a sick father. Being a general, he also gets copies of all
        the orders.
      edges: [marked]
      because: A general whom you invented is sent the enemy's orders.
    failure:
      text: >
        You give him the name of a real one, who is surprised. Mr Tibbet gets away by a window, and the line
        goes dead.
      lose: embassy-account
      alarm: 1
    critical:
      text: >
        General Orsolo is so convincing that he is given a mech for his bodyguard. It has been sent to wait
        for him at a hotel.
      edges: [marked, thinned]
      because: One enemy is guarding a general who does not exist.
  - id: bury
    label: Spread the charges over ten thousand other bills.
    check: { field: hacking, approach: patience, hard: true, items: [omnihook] }
    success:
      text: >
        Every soldier that they have is docked the price of a stamp. It is the last straw for a good many, and
        the sentries work to rule.
      alarm: -2
    failure:
      text: You spread them over the officers only, and officers read their bills.
      alarm: 1
  - id: squeeze
    label: Tell him that he works for you now.
    success:
      text: >
        He makes a sound like a kettle. Then he cancels the fuel for one machine, and asks if that will be
        all. It is traced to him within the day.
      lose: embassy-account
      edges: [thinned, sabotaged]
      because: A terrified clerk has cancelled the enemy's fuel and shells.
  - id: pay
    label: Pay the bill, and close the account.
    success:
      text: >
        It takes the price of a crate of spares. He sends a receipt, and a drawing by the younger daughter. He
        also mislays a request for reinforcements, without being asked.
      lose: embassy-account
      repairs: -1
      alarm: -2
improvised:
  hard: true
  success:
    text: >
      Mr Tibbet finds that it can go under sundries. He wishes you, if it is not treason, a pleasant afternoon.
    alarm: -1
  failure:
    text: >
      His supervisor comes in. "Wrong number," he says, but the call has lasted long enough to trace.
    alarm: 1
