"""What a table of beginners has yet to be taught."""

from lcr_game.engine import Face
from lcr_game.party.party import Party

RUNNING_OUT = "empty"  # Every other topic is a face.
_TOPICS = frozenset([*(face.value for face in Face), RUNNING_OUT])


def untaught(party: Party) -> frozenset[str]:
    """What their first game never showed is left for the next. A twist has its own lesson."""
    evening = party.evening
    if not (evening.taught or (not evening.won_games and _are_most_new(party))):
        return frozenset()
    return _TOPICS - evening.taught - ({Face.WILD} if evening.games[-1].start.twist else set())


def _are_most_new(party: Party) -> bool:
    """A ready-made player could be anyone, so is new only if nobody has played here."""
    if not party.past.is_known:
        return False
    played = {row.guest.id for recap in party.past.evenings for row in recap.standings}
    people = [guest for guest in party.guests.seated if not guest.plays_itself]
    new = sum(not (played if guest.ready_made else guest.id in played) for guest in people)
    return 2 * new > len(people)
