"""How the party refuses things."""


class Mistake(ValueError):
    """What a person asked for can't be done. The message is one sentence that says why."""
