name: Fields
kind: rule
also: [field, background, backgrounds, speciality, expertise]
text: >
  A background trains a pilot in three fields, some with specialities. In your field a routine check needs no
  roll, and a hard one has +1 Accuracy, or +2 in a speciality. An Expertise, earned in play, is one more
  speciality.
