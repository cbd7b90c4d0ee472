name: Loading
kind: tag
text: >
  Once fired it is empty, until a Full Reload or a rest.
