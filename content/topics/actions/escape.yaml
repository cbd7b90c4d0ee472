name: Escape
kind: action
text: >
  Win an opposed Hull check to break a grapple, or to throw off a jockey.
