name: Rational
text: TODO
approaches: [reason, bargaining]
