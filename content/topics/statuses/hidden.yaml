name: Hidden
kind: status
text: >
  The other side cannot see or target it, though an area can still catch it. It is revealed when it attacks,
  is hurt, leaves cover, has an enemy beside it or is found by a scan.
