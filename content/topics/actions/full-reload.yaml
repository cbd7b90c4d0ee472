name: Full Reload
kind: action
also: [reload]
text: >
  Reloads all your Loading weapons, and takes back any that you have thrown.
