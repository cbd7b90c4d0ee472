name: Optional Goals
kind: rule
also: [optional]
text: >
  Each battle has one, which pays only if you also win. Win by round 4, and the next enemy starts Impaired.
  Bring down the named enemy before it can run, and the next starts scanned and Locked On. Keep every mech
  above 0 HP, and you start the next battle behind fresh cover. Wreck at most one cell of terrain (what the
  enemy wrecks does not count), and you gain 1 Goodwill.
