"""Refusals. Whatever raises one has changed nothing."""


class GameError(ValueError):
    """The engine refused something; the message is one sentence that names the cause."""


class InvalidInputError(GameError):
    """It would be wrong in any position: impossible rules, or a face these dice lack."""


class IllegalCommandError(GameError):
    """It is well formed, but not allowed in this position."""
