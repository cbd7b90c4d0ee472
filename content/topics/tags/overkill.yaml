name: Overkill
kind: tag
text: >
  Each 1 on its damage dice is rolled again, and gives you 1 heat.
