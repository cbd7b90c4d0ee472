name: Priest
text: >
  You carried a faith to places where the supply ships seldom called. You have married, buried and listened
  to all sorts.
question: What shook your faith, and what is left of it?
answer: I blessed a regiment and none came back, so now I go along with my blessings.
fields:
  history: [religion]
  persuasion: [charisma, religious]
  survival: [space, terrestrial, frontier]
