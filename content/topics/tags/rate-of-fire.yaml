name: Rate of fire
kind: tag
text: >
  How quickly it shoots. It matters only under the dueling rules.
