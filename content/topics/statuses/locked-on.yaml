name: Locked On
kind: status
text: >
  The next attack on it has +1 Accuracy, and uses up the lock, hit or miss. Hiding shakes it off.
