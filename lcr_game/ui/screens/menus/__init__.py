"""The pause menu, the gear, and the cards that can lie over any other screen."""
