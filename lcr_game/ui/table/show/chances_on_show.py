"""Which chances of winning the room may see. The next are known early, and must not leak."""

from lcr_game.party.games.played import Move
from lcr_game.ui.table.chances import Chances
from lcr_game.words import drama


def chances_on_show(
    chances: Chances, move: Move, *, has_landed: bool, always: bool
) -> dict[str, str]:
    state = move.after if has_landed else move.before
    if state.winner is not None or not (always or drama.chances_matter(state)):
        return {}
    labels, earlier = chances.labels(state), chances.labels(move.before)
    if always:
        return labels or earlier
    labels = labels or (earlier if drama.chances_matter(move.before) else {})
    return {player: labels[player] for player in state.holders if player in labels}
