"""From one game's winner to the next game's opening."""
