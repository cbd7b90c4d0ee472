name: MULE Harness
text: An ally that starts its turn beside you rides the rails and has 3 more movement that turn.
licence: lancaster
rank: 2
hardPoints: 2
