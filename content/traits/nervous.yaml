name: Nervous
text: You have already imagined it going wrong, in detail.
complicating: true
approaches: [caution, haste]
