name: Full Subjectivity Sync
text: "The pilot feels the frame as skin: +2 Evasion."
maker: ssc
bonuses: { evasion: 2 }
