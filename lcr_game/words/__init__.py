"""What the game says about the rules and about what happens. No pygame."""
