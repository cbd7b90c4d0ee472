name: Mannered
text: You say please to sentries and know which fork to use.
approaches: [charm, bargaining]
