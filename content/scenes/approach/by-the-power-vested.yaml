title: A short service
slot: approach
mood: quiet
text: >
  Two of the militia who will follow you in have come to your ladder, sharing one suit radio. They want to be
  married, now. If Tomasz is killed, Idris gets nothing unless there is a certificate, and the other way
  about, and the chaplain is lost with the baggage. They have heard that the captain of a vessel can do it.
  They have been looking at your mech and wondering whether it is a vessel.
options:
  - id: law
    label: Find grounds for saying that it is.
    check: { field: history, approach: reason, hard: true }
    success:
      text: >
        It is sealed, it is armed and it carries a log. You enter them in it. Their whole platoon signs as
        witnesses, and is in a mood to follow you anywhere.
      edges: [ally]
      because: The wedding party has come along to the battle.
    failure:
      text: >
        You think aloud on the command net, and a lawyer from {patron} rules against you. The platoon goes in
        sulking, and late.
      edges: [rushed]
      because: The militia were slow to start, after the wedding was stopped.
    critical:
      text: >
        A vessel's captain may also grant a honeymoon. You send them both to the rear, and their sergeant
        brings up a mech in their place.
      edges: [ally]
      goodwill: 1
      because: A grateful sergeant is standing in for the newlyweds.
  - id: articles
    label: Marry them under ship's articles.
    needs: { background: pirate }
    success:
      text: >
        You have done dozens. Share and share alike, the survivor to have the boots. It is binding in every
        free port, and the platoon votes itself your crew.
      edges: [ally]
      goodwill: 1
      because: A militia platoon has signed your articles.
  - id: faces
    label: Never mind the law. Make them look the part.
    needs: { item: reactive-makeup }
    success:
      text: >
        You paint them both, and leave it set to follow their moods. At the vows they go gold to the ears.
        Hardened soldiers have to look away.
      restore: true
      goodwill: 1
  - id: proper
    label: Give them the full service, legal or not.
    success:
      text: >
        You make up the parts that you cannot remember. It runs twenty minutes over, and none of it is grudged.
      restore: true
      edges: [rushed]
      because: You were held up by a wedding.
improvised:
  hard: true
  success:
    text: It is done, near enough, and they knock their helmets together.
    goodwill: 1
  failure:
    text: The signal to move comes in the middle. They say that they will finish it afterwards.
    goodwill: -1
