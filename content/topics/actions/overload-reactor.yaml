name: Overload Reactor
kind: action
text: >
  The mech is Overloading, and nothing can stop it. There is time to Eject.
