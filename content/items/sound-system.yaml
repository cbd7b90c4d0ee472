name: Sound System
text: Speakers wired to the cockpit, for music, announcements and threats.
fields: [intimidation, pop-culture]
