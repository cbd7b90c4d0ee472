name: Rational
text: You want the evidence first, and will change your mind for it.
approaches: [reason, bargaining]
