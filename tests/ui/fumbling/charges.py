"""What is charged is what was shown: before the game, and by the table before its first move."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

from lcr_game.base.language import _
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.host import Host
from lcr_game.party.programme import Round
from lcr_game.party.scores import tab
from lcr_game.words import prizes
from tests.ui.fumbling.visit import run_together

_NOT_BEGUN = 0


class Charges:
    def __init__(self, game, monkeypatch):
        self._game = game
        self._agreed = {}  # By evening, this is what set-up last showed.
        self._games = {}  # By evening and game, this is the stake that was agreed for it.
        self._dealt_for = {}  # By evening, this is what was agreed for its latest heats.
        self._on_the_table = set()
        self._revision = self._deal = self._was_on = None
        start = Host.start

        def note_a_deal(host, fixture, **how):
            start(host, fixture, **how)
            if fixture.round == Round.DEAL:
                self._deal = host.evening.number

        monkeypatch.setattr(Host, "start", note_a_deal)

    def after_opening(self):
        """What came before the first frame is taken on trust, but not again after a restart."""
        party = self._game.host.party
        for evening in filter(None, (party.evening, party.last_evening)):
            if evening.has_begun and evening.number not in self._agreed:
                self._agreed[evening.number] = evening.stakes_in_force
                for played in evening.games:
                    self._games[evening.number, played.start.number] = played.start.stakes
                    self._on_the_table.add((evening.number, played.start.number))

    def after_frame(self, _seconds):
        game = self._game
        party, evening = game.host.party, game.host.evening
        if evening.has_begun and evening.number not in self._agreed:
            self._agreed[evening.number] = self._agreed.pop(_NOT_BEGUN)
        if self._deal and not (self._was_on == "Heats" and self._deal in self._dealt_for):
            self._dealt_for[self._deal] = self._agreed[self._deal]  # A shuffle keeps the stake.
        self._deal, self._was_on = None, type(game.app.navigation.backdrop).__name__
        if self._revision != (party, party.revision):
            self._revision = (party, party.revision)
            self._check_the_games(evening)
            self._check_the_tab(evening)
        if game.showing in ("SetUp", "Tonight") and game.words:
            stakes, screen = game.host.settings.stakes, game.screen
            if stakes and not screen.bubble:
                price = _("{amount} a chip").format(amount=stakes.format(stakes.cents))
                words = price if stakes.kind == StakeKind.MONEY else _("Treats")
                told = (run_together(each).lower() for each in (words, prizes.played_for(stakes)))
                assert any(each in game.words.lower() for each in told), game.words
            self._agreed[evening.number if evening.has_begun else _NOT_BEGUN] = stakes
        elif game.showing == "Table":
            words = prizes.stake_of_the_game(
                SimpleNamespace(stakes_in_force=game.host.played.start.stakes)
            )
            if run_together(words) in game.words:
                self._on_the_table.add((evening.number, game.host.played.start.number))

    def _check_the_games(self, evening):
        for played in evening.games:
            start, key = played.start, (evening.number, played.start.number)
            agreed = self._games.setdefault(key, self._agreed_for(played, evening))
            assert _terms(start.stakes) == _terms(agreed), "Set-up showed other stakes."
            if any(hasattr(move, "faces") for move in played.moves):
                assert key in self._on_the_table, "The table never showed the stake."
            if played.result and played.counts:
                chips = played.result.put_up
                assert sum(played.payouts.values()) == _a_chip(agreed) * sum(chips.values())
                most = 1 + len(played.moves) * (start.rules.final_roll or _has_joins(played))
                for count in chips.values():
                    assert count / start.rules.starting_chips in range(1, most + 1)

    def _agreed_for(self, played, evening):
        is_of_the_heats = played.start.heat or played.start.is_final
        return (self._dealt_for if is_of_the_heats else self._agreed)[evening.number]

    def _check_the_tab(self, evening):
        """Paid or still owed, each household's payments come to what it lost on a tab."""
        net = Counter()
        for result, played in evening.won_games:
            agreed = self._games[evening.number, played.start.number]
            if agreed.kind == StakeKind.MONEY and not agreed.is_cash:
                net.update(played.payouts)
                net.subtract({who: chips * agreed.cents for who, chips in result.put_up.items()})
        for payment in (*evening.payments, *tab.owed(evening)):
            net[payment.payer] += payment.amount
            net[payment.payee] -= payment.amount
        households = Counter()
        for who, amount in net.items():
            households[tab.payer_for(evening, who)] += amount
        assert not any(households.values()), "The payments are not what the games came to."


def _has_joins(played):
    return any(hasattr(move, "seat") for move in played.moves)


def _a_chip(stakes):
    return {StakeKind.MONEY: stakes.cents, StakeKind.TREATS: 1}.get(stakes.kind, 0)


def _terms(stakes):
    """Treats are always cash, and only money has a price and a sign."""
    if stakes.kind == StakeKind.MONEY:
        return stakes
    return replace(stakes, is_cash=True, cents=1, sign="")
