name: Reckless
text: Long odds sound to you like an invitation.
complicating: true
approaches: [daring]
