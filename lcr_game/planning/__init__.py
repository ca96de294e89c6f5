"""How long games take, and how fast they must go to fit the time that there is."""
