name: Boost
kind: action
text: >
  Move your Speed again. A Crippled unit cannot.
