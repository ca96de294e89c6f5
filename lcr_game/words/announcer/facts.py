"""What is true of a moment, as the headings in assets/lines name it."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from lcr_game.engine import Face, Game, State, events, outlook
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import Move, PlayedGame
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.scores.awards import STORIES, Award
from lcr_game.party.scores.ledger import Standing
from lcr_game.party.shown import Shown
from lcr_game.words import drama, plan, showdown, surprises

# Each fact, with the fields that it gives a line: guests by id, and numbers.
Facts: TypeAlias = dict[str, dict[str, str | int]]

_RANKS = ("first", "second", "third")
_RICH, _STREAK, _LONG_SKIP, _FEW, _CROWD, _QUICK_GAME = 6, 3, 4, 6, 17, 12
_LONG_GAME, _MANY_RETURNS = 140, 3


def holding(**candidates: object) -> Facts:
    return {fact: {} for fact, holds in candidates.items() if holds}


def of_turn(move: Move, game: Game) -> Facts:
    """Of the turn that `move` leads to."""
    state = move.after
    roller = state.roller or ""
    latest = next((e for e in reversed(game.events) if _is_own_news(e, roller)), None)
    skipped = sum(len(e.players) for e in move.events if isinstance(e, events.SeatsSkipped))
    facts: Facts = {"turn": {"name": roller}}
    facts |= holding(
        first_turn=state.turns == 0,
        again=move.events and move.before.roller == roller,
        last_chip=state.chips_of(roller) == 1 < state.rules.starting_chips,
        rich=state.chips_of(roller) >= max(_RICH, 2 * state.rules.starting_chips),
        just_back=isinstance(latest, events.CameBack),
        long_skip=skipped >= _LONG_SKIP,
        final_roll=state.is_final_roll,
        # Unless its scene is due, a banner proclaims it.
        showdown_begins=drama.is_showdown(state)
        and not drama.is_showdown(move.before)
        and showdown.is_due(state),
    )
    return facts | (_of_tense(state) if drama.is_tense(state) else {})


def _is_own_news(event: events.Event, player: str) -> bool:
    return isinstance(event, events.CameBack | events.DiceRolled) and event.player == player


def _of_tense(state: State) -> Facts:
    has_letters = state.rules.pips is None
    with_a_dot = (winner for roll, winner in outlook.outcomes(state).items() if Face.DOT in roll)
    dot_saves = has_letters and len(state.holders) == 2 and not any(with_a_dot)
    facts = holding(tense=True, one_die=state.dice_due == 1, dot_saves=dot_saves)
    winner, faces = drama.deciding_faces(state)
    if winner and has_letters:
        facts[f"needs_{''.join(sorted(faces))}"] = {"other": winner}
    return facts


def of_roll(move: Move, game: Game, evening: Evening) -> Facts:
    """Of a finished turn. The one that wins has none: its ceremony does the talking."""
    move = surprises.roll_of(move)
    before, after, rolled = move.before, move.after, move.events[0]
    if after.winner is not None or not isinstance(rolled, events.DiceRolled):
        return {}
    roller, faces = rolled.player, Counter(rolled.faces)
    kept_all = set(faces) == {Face.DOT}
    is_carried_over = any(isinstance(event, events.PotCarriedOver) for event in move.events)
    took_pot = any(isinstance(event, events.PotTaken) for event in move.events)
    facts: Facts = {"roll": {"name": roller}}
    if took_pot:
        return facts | holding(took_pot=True, triple=Face.WILD not in faces and not kept_all)
    facts |= holding(
        kept_all=kept_all,
        kept_last=kept_all and before.chips_of(roller) == 1,
        triple_dot=faces[Face.DOT] == MAX_DICE,
        dotted_dice=before.rules.pips is None,
        triple_pot=faces[Face.CENTER] == MAX_DICE,
        one_of_each=set(faces) == {Face.LEFT, Face.CENTER, Face.RIGHT},
        both_ways=faces[Face.LEFT] == faces[Face.RIGHT] == 1 and not faces[Face.CENTER],
        emptied=not after.chips_of(roller),
        first_emptied=len(before.holders) == len(before.players) and not _comebacks(game),
        was_tense=drama.is_tense(before),
        was_showdown=drama.is_showdown(before) and len(after.holders) == 3,
        carried_over=is_carried_over,
        streak=kept_all and _streak(game, roller) >= _STREAK,
    )
    if is_carried_over:
        return facts
    return facts | _of_chips(move) | _of_comebacks(move, game, evening) | _of_table(before, after)


def _of_chips(move: Move) -> Facts:
    given = Counter(
        event.to if isinstance(event, events.ChipPassed) else None
        for event in move.events
        if isinstance(event, events.ChipPassed | events.ChipPotted)
    )
    facts = holding(potted=given[None], two_potted=given[None] == 2)
    for to, count in given.items():
        if to and count > 1:
            facts["two_gifts" if count == 2 else "triple_pass"] = {"other": to}
    for event in move.events:
        if isinstance(event, events.ChipTaken):
            facts["snatched"] = {"other": event.target}
    return facts


def _of_comebacks(move: Move, game: Game, evening: Evening) -> Facts:
    back = [event.player for event in move.events if isinstance(event, events.CameBack)]
    if len(back) != 1:
        return holding(double_comeback=back)
    facts: Facts = {"comeback": {"other": back[0]}}
    rollers = [event.player for event in game.events if isinstance(event, events.DiceRolled)]
    facts |= holding(long_wait=back[0] not in rollers[-2 * len(move.after.players) :])
    if (earlier := _earlier_comebacks(evening, back[0])) is not None:
        count = earlier + _comebacks(game)[back[0]]
        facts |= holding(many_comebacks=count >= _MANY_RETURNS)
    return facts


def _of_table(before: State, after: State) -> Facts:
    facts: Facts = {}
    for fact, share in (("half_pot", 0.5), ("big_pot", 0.75)):
        if before.pot < share * after.total_chips <= after.pot:
            facts[fact] = {"count": after.pot}
    was, left, seats = len(before.holders), len(after.holders), len(after.players)
    if seats > _FEW and 3 < left < was:
        facts |= {"few_left": {"count": left}} if left <= _FEW else {}
        facts |= holding(field_halved=2 * left == seats and left > _FEW)
    most = max(after.chips)
    leader = after.players[after.chips.index(most)]
    if after.chips.count(most) == 1 and before.chips_of(leader) <= max(before.chips) < most:
        was_alone = before.chips.count(max(before.chips)) == 1 and before.chips_of(leader) == max(
            before.chips
        )
        facts |= {} if was_alone else {"new_leader": {"other": leader}}
    return facts


def _streak(game: Game, player: str) -> int:
    rolls = [e for e in game.events if isinstance(e, events.DiceRolled) and e.player == player]
    lost = [index for index, roll in enumerate(rolls) if set(roll.faces) != {Face.DOT}]
    return len(rolls) - 1 - max(lost, default=-1)


def _comebacks(game: Game) -> Counter[str]:
    return Counter(event.player for event in game.events if isinstance(event, events.CameBack))


def _earlier_comebacks(evening: Evening, player: str) -> int | None:
    """Those of the games before this one, once they have all been counted."""
    counts = [
        played.feats["comebacks"][player]
        for played in evening.games[:-1]
        if played.feats is not None
    ]
    return sum(counts) if len(counts) == len(evening.games) - 1 else None


def of_present(opener: str) -> Facts:
    return {"present": {"name": opener}}


def of_card(card: surprises.Card) -> Facts:
    return {"surprise": {}, card.name: {}}


def of_card_done(card: surprises.Card) -> Facts:
    gainer, loser = (next(iter(players), "") for players in (card.gainers, card.losers))
    return {"surprise_done": {"name": gainer, "other": loser}, card.name: {}}


def of_nudge(roller: str, *, is_second: bool) -> Facts:
    facts: Facts = {"nudge": {"name": roller}}
    return facts | holding(second_nudge=is_second)


def of_headline(state: State) -> Facts:
    first, *others = state.holders
    kind = ("last_one", "showdown", "three_left")[len(others)]
    facts: Facts = {"headline": {"name": first, "other": state.holders[-1]}, kind: {}}
    return facts | holding(big_table=len(state.players) >= _FEW)


def of_plan(shown: Shown) -> Facts:
    progress = shown.progress
    facts: Facts = {"plan": {}}
    if shown.evening.bracket or progress.games == 1:
        return facts | {"heats" if shown.evening.bracket else "one_game": {}}
    if progress.wins_needed:
        return facts | {"first_to": {"count": progress.wins_needed}}
    facts |= {"counted": {"count": progress.games}} if progress.games else {}
    return facts | {"by_wins" if plan.is_a_match(shown) else "by_stars": {}}


def of_opening(state: State, evening: Evening, theme: str) -> Facts:
    facts: Facts = {"opening": {}, theme: {}}
    facts |= holding(crowd=len(state.players) >= _CROWD, first_game=len(evening.games) == 1)
    start = evening.games[-1].start
    facts |= (
        {"duel": {"name": state.players[0], "other": state.players[1]}}
        if len(state.players) == 2
        else {}
    )
    facts |= (
        {"heat": {"count": start.heat}}
        if start.heat
        else holding(final=start.is_final, grand_final=start.is_grand_final)
    )
    facts |= holding(play_off=evening.games[-1].is_a_play_off)
    if won := evening.won_games:
        facts["rematch"] = {"count": len(won) + 1}
    return facts


def of_win(game: Game, evening: Evening) -> Facts:
    winner = game.state.winner or ""
    wins, came_back = evening.wins[winner], _comebacks(game)[winner]
    facts: Facts = {"win": {"name": winner}}
    facts |= {"repeat_winner": {"count": wins}} if wins > 1 and evening.games[-1].counts else {}
    return facts | holding(
        heat=evening.games[-1].start.heat,
        outright=not evening.games[-1].start.heat,
        came_back=came_back,
        many_returns=came_back >= _MANY_RETURNS,
        never_empty=not came_back and not game.start.rules.final_roll,
        quick_game=game.state.turns <= _QUICK_GAME,
        long_game=game.state.turns >= _LONG_GAME,
        by_one_chip=game.state.chips_of(winner) == 1 < game.start.rules.starting_chips,
    )


def of_thrones(before: Sequence[str], after: Sequence[str]) -> Facts:
    """Both have the best first."""
    if not after:
        return {}
    facts: Facts = {"thrones": {"name": after[0]}}
    if not before:
        return facts | {"first_leader": {}}
    if after[0] != before[0]:
        return facts | {"lead_changes": {}}
    if risen := [who for who in after if who not in before]:
        facts["new_throne"] = {"other": risen[0]}
    return facts | {"lead_holds": {}}


def of_award(award: Award, game: int) -> Facts:
    """`game` is the number of the game that it is for. A shared award names nobody."""
    if award.feat not in ("wins", *STORIES):
        return {"honour": {}, award.feat: {}}
    facts: Facts = {"award": {"name": award.holders[0].id}}
    if len(award.games) != 1:
        return facts | {"games_won" if award.games else award.feat: {}}
    is_the_final = award.games[0].start.is_grand_final
    return facts | {"final_won" if is_the_final else "game_won": {"count": game}}


def of_podium(table: Sequence[Standing], rank: int) -> Facts:
    """Of one row of the evening's standings. The champion's is 0."""
    row = table[rank]
    facts: Facts = {
        "podium": {"name": row.guest.id},
        _RANKS[row.rank - 1]: {},
    }
    return facts | holding(shared=sum(other.rank == row.rank for other in table) > 1)


def of_place(played: PlayedGame, rank: int) -> Facts:
    facts: Facts = {"placed": {"name": played.places[rank]}, _RANKS[rank]: {}}
    return facts | holding(gifts=played.start.stakes.kind == StakeKind.GIFTS)


def of_call_up(heat: int) -> Facts:
    """With `heat` 0, to the final."""
    return {"call_up": {}, "heat": {"count": heat}} if heat else {"call_up": {}}
