"""The system's own message box, which works when the game's window doesn't."""

import pygame

TITLE = "Left Right Center has stopped"


def show_message(message: str) -> None:
    """Waits until the box is closed."""
    pygame.display.message_box(TITLE, message, "error")
