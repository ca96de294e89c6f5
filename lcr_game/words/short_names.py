"""What guests are called where there is no room for every whole name."""

from functools import lru_cache


@lru_cache(maxsize=8)
def short_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """Each as short as tells it from the others."""
    if not any(" " in name for name in names):
        return names
    # Imported late, like all of guest_lists, so that the window opens sooner.
    from lcr_game.guest_lists.review import first_names

    return tuple(first_names(names))
