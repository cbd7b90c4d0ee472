name: Hull
kind: rule
text: >
  {hull}
