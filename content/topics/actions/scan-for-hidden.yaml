name: Scan for Hidden
kind: action
also: [search]
text: >
  Reveals Hidden enemies within {search-radius}. It counts as your Scan for the turn.
