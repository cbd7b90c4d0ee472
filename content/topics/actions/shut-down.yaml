name: Shut Down
kind: action
text: >
  Clears all your heat and every tech effect on you, and leaves you Shut Down until you Restart.
