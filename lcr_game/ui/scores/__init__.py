"""Pictures of results: standings, the podium, a game's story, and confetti."""
