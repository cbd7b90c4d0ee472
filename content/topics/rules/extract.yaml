name: Extract
kind: rule
also: [laden]
text: >
  End a round with more of your units than theirs beside the load, and it comes loose. Taking it up is then an
  interaction. Its carrier cannot Boost, and wins by ending a later turn on the marked ground where you
  landed. A carrier who falls or leaves the cockpit drops it for another to take up. Expect enemies to arrive
  behind you.
