name: Crippled
kind: status
text: >
  Half Speed, rounded down, and no Boost.
