name: Traits
kind: rule
also: [trait, complicating]
text: >
  Each pilot has {traits} traits, one of them complicating. A trait gives +1 Accuracy on a pilot check that
  takes one of its approaches. A complicating trait helps in the same way, and also opens options that a wiser
  pilot would not see.
