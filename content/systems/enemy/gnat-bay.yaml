name: Gnat Bay
text: Launches a Gnat drone within 2. It closes in and attacks as each round ends.
limited: 3
