"""The engine speaks English, and marks what it says for the front end's catalogue."""


def entry(message: str) -> str:
    return message
