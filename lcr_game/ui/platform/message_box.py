"""The system's own message box, which works when the game's window doesn't."""

import pygame


def show_message(title: str, message: str) -> None:
    """Waits until the box is closed."""
    pygame.display.message_box(title, message, "error")
