name: Rests
kind: rule
also: [rest]
text: >
  Between battles the squad rests, unless a scene has left no time. Heat, statuses and disabled systems clear,
  weapons reload, and each pilot gets back one trait. Anything more costs repairs. Limited uses, powers and
  Overcharge wait for base, where every mech is made new.
