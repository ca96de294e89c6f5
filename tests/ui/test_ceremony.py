"""The end of an evening: the grand final's offer and entrance, the ceremony, and settling up."""

import math
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from lcr_game.base import language
from lcr_game.base.chore import finished
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.programme import Programme
from lcr_game.party.scores import awards, ledger, tab
from lcr_game.party.settings import Speed
from lcr_game.saving.store import Store
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.keepsakes import Keepsake
from lcr_game.ui.screens.closing.poster import poster_of
from lcr_game.ui.screens.family import occasion
from lcr_game.ui.screens.routes import To
from lcr_game.words import honours, lines, score_sheet, speech
from lcr_game.words.speech import bank
from tests.party.hosts import all_time_wins, enter, finish, play_next, put_off_the_final, started
from tests.party.test_awards import played_out, sheets_of
from tests.sweeps import swept
from tests.tables import FAMILY, NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_album import TODAY, lay_down, years_ago
from tests.ui.test_announcer import Ear
from tests.ui.test_layout import assert_legible

AWARDS = {"award", "honour"}
QUARTER = parse_money("0.25")


def go(game, route):
    game.app.context.audience.catch_up()
    game.app.navigation.go(route)
    game.wait(0.4, 0.1)
    return game


def two_games(start, players=NAMES[:5], **flags):
    game = start(players, **flags)
    finish(game.host)
    play_next(game.host)
    finish(game.host)
    return game


def after_the_final(start, players=NAMES[:5], **flags):
    game = two_games(start, players, **flags)
    game.host.start(game.host.programme.grand_final())
    finish(game.host)
    return go(game, To.CEREMONY)


def beats(game):
    """The words of each, clicking on from one to the next."""
    told = []
    while game.screen.is_skippable:
        game.wait(0.6, 0.1)
        told.append(words_on_screen(game))
        assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, "Ceremony")
        game.click()
    return told


def crowned(game):
    crowns = [seen.ink for seen in on_screen(game, Role.PICTURE) if seen.about == "art/crown"]
    parts = on_screen(game, Role.FIGURE, Role.GESTURE)
    heads = (min(parts, key=lambda part: math.dist(part.ink.midtop, c.center)) for c in crowns)
    return {
        game.host.guests[head.about[0]].name
        for head, crown in zip(heads, crowns, strict=True)
        if head.ink.colliderect(crown)
    }


def champion(game):
    return ledger.podium(game.host.evening)[0].guest.name


def test_finishing_during_the_grand_final_goes_straight_to_the_ceremony(start):
    game = two_games(start)
    leader = champion(game)
    game.host.start(game.host.programme.grand_final())
    go(go(game, To.TABLE), To.FINISH).press("Finish it")
    assert (game.showing, champion(game)) == ("Ceremony", leader)


@pytest.mark.parametrize("skips", [False, True])
def test_the_leaders_are_brought_on_one_by_one(start, skips):
    game, counts = go(two_games(start), To.FINISH), []
    game.press("Play the grand final")
    while game.showing == "Entrance":
        counts.append(len(set(words_on_screen(game)) & set(NAMES)))
        game.wait(0.3, 0.1)
        if skips:
            game.click()
    assert (game.showing, game.host.played.start.is_grand_final) == ("Table", True)
    assert list(dict.fromkeys(counts)) == ([0] if skips else [0, 1, 2, 3])


def pictured(game):
    """The keepsake's words."""
    sprites = game.app.display.picture.sprites
    return [s.about[0] for s in sprites if s.role == Role.SCENERY and isinstance(s.about, tuple)]


def test_the_awards_then_the_stars_then_third_second_and_the_champion_last(start):
    game = after_the_final(start)
    evening = game.host.evening
    first, second, third = (row.guest.name for row in ledger.podium(evening))
    given = finished(awards.awards(evening))
    _opening, *told = beats(game)
    for award, words in zip(given, told, strict=False):
        assert set(honours.of_award(award, evening)) <= set(words)
    stars, *podium = told[len(given) :]
    assert "The last stars" in stars
    assert [set(words) & set(NAMES) for words in podium] == [
        set(),
        {third},
        {third, second},
        {third, second},
        {third, second, first},
    ]
    assert not any("champion" in words for beat in told[:-1] for words in beat)
    assert honours.why_champion(evening) in told[-1]
    assert crowned(game) == {first}
    game.wait(65, 0.1)
    assert not any(game.step(0.1) for _ in range(5))
    game.press("Keepsake", "Done")
    assert (game.showing, game.host.evening.games) == ("Title", [])


@pytest.mark.parametrize(
    ("players", "seed"), swept([(n, seed) for seed in range(3) for n in (12, 2, 4, 40, 100)])
)
def test_it_is_over_in_75_seconds_and_each_award_is_held(start, players, seed):
    game = start(players, seed=seed)
    played_out(game.host)
    go(game, To.CEREMONY).until(lambda: game.screen.playhead.timeline.flourishes)
    lengths = [end - began for began, end in game.screen.playhead.timeline.flourishes]
    assert sum(lengths) < 75
    assert min(lengths[1 : 1 + len(finished(awards.awards(game.host.evening)))]) > 4


@pytest.mark.parametrize("code", swept(["en", "es", "fr"]))
def test_every_award_has_a_line_that_fits_its_beat(code):
    with language.speaking(code):
        groups = [group for group in lines.groups(code) if group.when & {"award", "honour"}]
        name = bank.clips_of_number("77")  # It is longer than most names.
        for group in groups:
            clips = speech.clips_of_line(group.say[0], {"name": name, "count": 2})
            assert 0 < speech.seconds(clips) < (3.5 if "award" in group.when else 2.2), group.say
    assert awards.STORIES.keys() <= {fact for group in groups for fact in group.when}


@pytest.mark.speakers
@pytest.mark.parametrize("players", swept([4, 12]))
def test_every_award_is_spoken_to_its_end(start, players):
    game = start(
        ["Ann", "Ben", "Mia", "Sam", "Zoe", "Kim", "Ray", "Noah", "Lily", "Omar", "Luis", "Mom"][
            :players
        ]
    )
    given = finished(awards.awards(played_out(game.host)))
    game.app.navigation.go(To.CEREMONY)
    game.look_away()
    (ear := Ear(game)).listen(4.4 * len(given) + 4)
    heard = [s for s in ear.sayings if s.said.remark and s.said.remark.group.when & AWARDS]
    assert [saying.was_cut for saying in heard] == [False] * len(given)
    for award, saying in zip(given, heard, strict=True):
        assert award.feat == "company" or award.holders[0].name in saying.said.words


@pytest.mark.parametrize("heats", swept([None, 2]))
def test_the_winner_of_a_single_game_is_named_in_the_last_beat_alone(start, heats):
    game = start(NAMES[:6], opening=True, heats=heats)
    finish(game.host)
    if heats:
        played_out(game.host)
    *earlier, last = (" ".join(words) for words in beats(go(game, To.CEREMONY)))
    assert f"{champion(game)} is the champion!" in last
    assert not any(champion(game) in words.split() or "goes to" in words for words in earlier)


def test_a_match_ends_side_by_side_and_play_again_keeps_the_table(start):
    game = start(NAMES[:2])
    wins = played_out(game.host).wins
    told = beats(go(game, To.CEREMONY))
    winner, (won, *lost) = champion(game), sorted(wins.values(), reverse=True)
    assert {f"{winner} wins the match!", f"Won {won} to {sum(lost)}"} <= set(told[-1])
    assert not any("2nd" in words for words in told)
    assert crowned(game) == {winner}
    game.press("Keepsake", "Play again")
    assert (game.names, game.host.evening.won_games) == (list(NAMES[:2]), [])
    assert game.host.evening.under_way


def test_the_keepsake_has_the_party_and_the_winners_and_no_money(start):
    game = after_the_final(start, stakes=QUARTER, speed=Speed.INSTANT)
    game.press("Settle up", "Done")
    game.wait(0.5)
    evening, words = game.host.evening, pictured(game)
    assert {seen.about[0] for seen in on_screen(game, Role.FIGURE)} == set(evening.guests)
    assert crowned(game) == {champion(game)}
    assert words[-6:] == [
        each
        for name, played in zip(("Game 1", "Game 2", "Grand final"), evening.games, strict=True)
        for each in (name, evening.guests[played.result.winner].name)
    ]
    assert not any("$" in each for each in words)


@pytest.mark.parametrize("route", [To.CEREMONY])
@pytest.mark.parametrize(
    ("last_year", "said"),
    swept(
        [
            ("Ann", "Ann hands on the crown to..."),
            ("Cy", "Cy keeps the crown!"),
            ("Ed", "Cy is the champion!"),
            (None, "Cy is the champion!"),
        ],
        keep=(0,),
    ),
)
def test_last_years_champion_brings_the_crown(start, tmp_path, route, last_year, said):
    if last_year:
        lay_down(tmp_path, {years_ago(1): last_year}, NAMES[:3])
    game = start(NAMES[:3], real_dice=True)
    enter(game.host, "CCC CCC")
    assert any(said in words for words in beats(go(game, route)))
    assert crowned(game) == {"Cy"}


def test_tonight_is_not_its_own_last_year():
    host = started()
    finish(host)
    host.party.finish_evening()
    all_time_wins(host)
    assert not occasion.defending_tonight(host.party, TODAY)
    seats, winner = host.guests.seats, host.played.result.winner
    host.party.end_evening()
    host.guests.reseat(seats)
    host.start_game()
    all_time_wins(host)
    assert occasion.defending_tonight(host.party, TODAY) == {winner}


def test_the_grand_finals_last_roll_can_be_undone(start):
    game = after_the_final(start)
    game.key(pygame.K_ESCAPE)
    assert game.showing == "Pause"
    game.key(pygame.K_ESCAPE)
    game.press("menu")
    assert game.showing == "Pause"
    game.key(pygame.K_ESCAPE)
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game.press("Undo")
    assert (game.showing, game.host.evening.under_way) == ("Table", True)


def test_nobody_leaves_without_seeing_every_payment(start):
    game = go(two_games(start, 24, stakes=QUARTER, speed=Speed.INSTANT), To.CEREMONY)
    owed, seen = tab.owed(game.host.evening), 0
    game.press("Settle up")
    while game.showing == "SettleUp":
        game.hesitate()
        seen += sum(" > " in label for label in game.labels)
        game.key(pygame.K_ESCAPE)
    assert game.showing == "Keepsake"
    assert seen == len(owed) > 16


@pytest.mark.parametrize("route", [To.CEREMONY])
def test_left_to_itself_it_shows_the_payments_and_closes(start, route):
    game = start(NAMES[:3], real_dice=True, stakes=QUARTER, speed=Speed.FAST)
    game.host.programme = Programme(game.host.party, games=1)
    enter(game.host, "CCC CCC")
    go(game, route).until(lambda: game.showing == "SettleUp", limit=300)
    game.wait(2, 0.1)
    assert game.app.is_running
    game.until(lambda: not game.app.is_running, limit=100)


def test_under_the_child_lock_beats_can_be_skipped_but_the_end_waits_for_the_host(start):
    game = after_the_final(start)
    game.app.context.is_locked = True
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    for _beat in range(12):
        game.key(pygame.K_SPACE)
    game.press("Keepsake")
    assert game.showing == "Ceremony"


def test_quitting_shows_who_pays_whom_first(start):
    game = start(NAMES[:3], real_dice=True, stakes=QUARTER)
    enter(game.host, "CCC CCC")
    assert words_on_screen(go(game, To.ASK_TO_QUIT)).count("$0.75") == 2
    game.press("Keep playing")
    assert game.app.is_running
    go(game, To.ASK_TO_QUIT).press("Quit")
    assert not game.app.is_running


def test_with_reduced_motion_nobody_flies(start):
    game, places = start(NAMES[:3], real_dice=True, reduced_motion=True), set()
    enter(game.host, "CCC CCC")
    go(game, To.CEREMONY)
    while game.screen.is_skippable:
        game.step(0.1)
        places |= {s.at for s in on_screen(game, Role.FIGURE) if s.about[0] == game.id_of("Cy")}
    assert len(places) == 2  # a seat and the podium


def test_an_old_evening_names_and_crowns_all_its_champions(start):
    game, names = start(FAMILY[:5], real_dice=True), set(FAMILY[:5])
    for first in FAMILY[:5]:
        game.host.start_game(game.id_of(first))
        put_off_the_final(game.host)
        enter(game.host, "CCC CCC CCC CCC")
    evening = game.host.evening
    for played in evening.games:
        played.start = replace(played.start, gives_stars=False)
    game.host.party.end_evening()
    all_time_wins(game.host)
    for route in (To.ALBUM, routes.Open(Keepsake, evening, is_past=True)):
        said = " ".join([*words_on_screen(go(game, route)), *pictured(game)])
        assert all(name in said for name in names)
        assert crowned(game) == names


@pytest.mark.parametrize(
    "saves", swept(["grand-finals-of-1.2.0", "format-1", "format-2", "format-3", "format-4"])
)
def test_a_stored_evening_has_its_keepsake_and_its_workbook(start, tmp_path, saves):
    shutil.copytree(Path(__file__).parent.parent / "saving/saves" / saves, tmp_path / "old")
    with closing(Store(tmp_path / "old")) as store:
        store.load_evening()
        evening = finished(store.load_past_evening(1))
    game = go(start(), routes.Open(Keepsake, evening, is_past=True))
    champions = [row.guest for row in ledger.standings(evening) if row.is_champion]
    winners = [evening.guests[game.result.winner] for game in evening.games if game.result]
    poster = poster_of(evening)
    assert (list(poster.champions), [guest for _, guest in poster.winners]) == (champions, winners)
    assert (poster.reason == "Won the grand final") == (evening.play_off is not None)
    assert {seen.about[0] for seen in on_screen(game, Role.FIGURE)} == set(evening.guests)
    places = list(sheets_of(evening)["Games"].values)[1:]
    assert [row[2] for row in places if row[1] == 1] == [guest.name for guest in winners]


def test_the_workbook_and_the_csv_follow_the_grand_final():
    host = started(players=5)
    for _game in range(2):
        host.start_game(host.guests.seats[0])
        enter(host, "CCC CCC CCC CCC")
    host.start(replace(host.programme.grand_final(), first=host.guests.seats[3]))
    enter(host, "CCC CCC CCC CCC")
    rows = list(sheets_of(host.evening).active.values)
    assert rows[:4] == [
        ("Name", "Wins", "Stars", "Champion"),
        ("Cy", 1, 8, "Champion"),
        ("Ed", 2, 6, None),
        ("Bo", 0, 4, None),
    ]
    lines = score_sheet.as_csv(host.evening).splitlines()
    assert lines[:3] == ["Name,Wins,Stars,Champion", "Cy,1,8,Champion", "Ed,2,6,"]
