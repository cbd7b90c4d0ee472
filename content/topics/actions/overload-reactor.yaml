name: Overload Reactor
kind: action
also: [self-destruct]
text: >
  The mech is Overloading, and nothing can stop it. There is time to Eject.
