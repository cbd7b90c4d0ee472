name: Doctor
text: >
  You spent years learning to keep bodies in one piece. You know exactly what your weapons do, and can often
  repair it.
question: Why did you put down the scalpel and take up a gun?
answer: I patched the same boy three times, and decided to go and see who kept shooting him.
fields:
  biology: []
  medicine: []
  persuasion: [diplomacy, professional]
