name: Ward Projector
text: "Wards an ally within sensors until the pylon's next turn: the next damage that it would take is stopped."
