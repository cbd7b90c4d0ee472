name: Mannered
text: TODO
approaches: [charm, bargaining]
