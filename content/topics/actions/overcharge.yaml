name: Overcharge
kind: action
text: >
  Gain one more short action, which may repeat one already taken. The heat rises with each use in a mission:
  {overcharge-heat} from then on.
