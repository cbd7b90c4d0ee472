name: Seeking
kind: tag
text: >
  It needs no line of sight, and ignores cover.
