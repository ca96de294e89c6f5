"""An evening of games: its guests, scores, saves and words."""
