name: Jockeyed
kind: status
text: >
  An enemy pilot is riding it. It can Escape to throw them off.
