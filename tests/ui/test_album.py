import json
import shutil
import sys
from datetime import date, datetime, timedelta
from types import SimpleNamespace

import pygame
import pytest

from lcr_game.base.chore import finished
from lcr_game.cli import main
from lcr_game.engine import Rules
from lcr_game.party import keeping
from lcr_game.party.games.amounts import parse_money
from lcr_game.saving.store import Store
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.family import album, occasion
from lcr_game.ui.screens.routes import To
from tests.party.hosts import all_time_wins, enter, finish, hosting, play_next, started
from tests.party.test_keeping import FIRST_RELEASE, evening_of
from tests.tables import NAMES
from tests.ui.dialogs import answer_dialogs
from tests.ui.seen import on_screen, words_on_screen

TODAY = date.today()


def lay_down(folder, champions, regulars=("Flo", "Gus"), **flags):
    """By day. Each champion beats the regulars, which makes them all one party."""
    for day, champion in champions.items():
        at = datetime(day.year, day.month, day.day, 20).timestamp()
        flags["rules"] = Rules(starting_chips=1)
        host = hosting(Store(folder), flags=flags, clock=lambda at=at: at, pictures=["fox", "owl"])
        evening_of(host, *(name for name in regulars if name != champion), champion)
        all_time_wins(host)
        host.party.store.close()
    return host


def years_ago(years):
    return TODAY - timedelta(days=round(365.25 * years))


@pytest.mark.parametrize(
    ("today", "champions"),
    [
        (date(2026, 12, 25), ["Bo", "Ann"]),
        (date(2026, 12, 31), ["Di"]),
        (date(2026, 7, 10), ["Ed"]),
        (date(2026, 3, 1), []),
    ],
)
def test_this_occasion_year_by_year(tmp_path, today, champions):
    days = [(2024, 12, 25), (2025, 12, 24), (2025, 12, 31), (2026, 1, 1), (2025, 7, 1)]
    (past,) = lay_down(
        tmp_path, {date(*day): name for day, name in zip(days, NAMES, strict=False)}
    ).party.past.parties
    assert [recap.champions[0].name for recap in occasion.year_by_year(past, today)] == champions
    (defending,) = occasion.defending_champions(past, today)
    assert defending in {
        recap.champions[0].id
        for recap in past.evenings
        if recap.champions[0].name == [*champions, "Di"][0]
    }


def test_every_evening_can_be_opened_again_with_who_paid_whom(start, tmp_path, monkeypatch):
    monkeypatch.setattr(album, "date", SimpleNamespace(today=lambda: date(2025, 7, 10)))
    lay_down(tmp_path, {date(2023, 7, 9): "Ann", date(2024, 7, 9): "Bo"}, stakes=parse_money("1"))
    game = start()
    for _reminder in range(2):
        game.until(lambda: game.showing == "SettleUp")
        game.press("Done")
    game.press("Album")
    game.wait(0.5)
    assert {"Ann", "Bo", "9 Jul 2023", "Biggest pot", "3 chips"} <= set(words_on_screen(game))
    game.press(1)
    game.until(lambda: game.showing == "Keepsake")
    game.press("Payments")
    assert {"Flo", "$1.00", "Ann"} <= set(words_on_screen(game))
    game.press("Done", "Done")
    assert game.showing == "Album"


@pytest.mark.speakers
def test_the_defending_champion_is_introduced_and_wears_a_crown(start, tmp_path):
    lay_down(tmp_path, {years_ago(1): "Bo"}, NAMES[:3])
    game = start(NAMES[:3], opening=True)
    game.app.context.audio.wait_until_ready()
    said = "Our defending champion, Bo!"
    game.until(lambda: any(s.about[0] == said for s in on_screen(game, Role.TEXT)), limit=200)
    game.until_ready()
    (crown,) = [seen for seen in on_screen(game, Role.PICTURE) if seen.about == "art/crown"]
    (wearer,) = [
        seen
        for seen in on_screen(game, Role.FIGURE)
        if seen.ink.inflate(0, 200).colliderect(crown.ink)
    ]
    assert wearer.about[0] == game.id_of("Bo")


def test_records_are_those_of_the_games_won():
    host = started(players=3, rules=Rules(starting_chips=1))
    enter(host, "C . . . L . C")  # Ann sits out four turns, and wins
    host.party.end_evening()
    all_time_wins(host)
    assert {
        kind: best.score for kind, (best, _) in host.party.whose_table.history.records.items()
    } == {
        "pot": 3,
        "comeback": 4,
        "length": 7,
    }


def test_a_guest_is_forgotten_only_after_a_second_question(start, tmp_path):
    lay_down(tmp_path, {years_ago(1): "Bo"})
    game = start()
    keeping.name_evening(game.host.party, game.host.party.last_evening, "Bo's birthday")
    game.press("Album", game.id_of("Bo"), "Forget", "Keep them")
    game.press(game.id_of("Bo"), "Forget")
    asked = " ".join(words_on_screen(game))
    assert "made earlier still have them. So does the evening “Bo's birthday”" in asked
    assert "not all paid" not in asked
    game.press("Forget for good")
    game.until(lambda: game.showing == "Album")
    game.wait(1)
    assert {"Guest", "Bo"} & set(words_on_screen(game)) == {"Guest"}


def test_an_evening_that_nobody_won_hangs_there_while_it_is_unpaid(start, tmp_path):
    host = started(tmp_path, 4, stakes=parse_money("1"))
    ann, *_others, di = host.guests.seats
    host.party.accounts.settle_with(di, ann)
    host.leave(di)
    host.party.end_evening()
    host.party.store.close()
    game = start(size=(480, 270))
    game.press("Done", "Album", 1)
    game.until(lambda: game.showing == "SettleUp")
    game.press("Ann > Di", "Done")
    game.wait(1)
    assert (game.showing, hung(game)) == ("Album", [])


def test_forgetting_a_guest_warns_that_money_is_still_owed(start, tmp_path):
    host = started(tmp_path, 4, stakes=parse_money("1"))
    finish(host)
    host.party.end_evening()
    host.party.store.close()
    game = start(size=(480, 270))
    game.press("Done", "Album", game.id_of("Bo"), "Forget")
    assert "they played is not all paid yet" in " ".join(words_on_screen(game))


def hung(game):
    game.step()
    return [key for key in game.screen.controls.all if isinstance(key, int)]


def test_a_long_wall_has_pages_and_years(start, tmp_path, monkeypatch):
    monkeypatch.setattr(album, "date", SimpleNamespace(today=lambda: date(2025, 7, 10)))
    days = [date(2023, 7, 9), *(date(2024, month, 9) for month in range(1, 10))]
    lay_down(tmp_path, dict.fromkeys(days, "Ann"))
    game = start(size=(480, 270))
    game.press("Album")
    assert hung(game) == [10, 9, 8, 7]
    game.press("forward")
    assert hung(game) == [6, 5, 4, 3]
    game.press("back", "2023")
    assert hung(game) == [2, 1]
    game.press("Year by year")
    assert hung(game) == [8, 1]


def test_a_duplicate_is_merged_with_the_guest_who_is_clicked_next(start, tmp_path):
    lay_down(tmp_path, {years_ago(2): "Zoe", years_ago(1): "Zoë Quill"})
    game = start(size=(480, 270))
    zoe, quill = game.id_of("Zoe"), game.id_of("Zoë Quill")
    game.press("Album", zoe, "Merge")
    standing = [label for label in game.labels if label in ("Flo", "Gus", "Zoe", "Zoë Quill")]
    assert standing == ["Zoë Quill", "Flo", "Gus"]
    game.key(pygame.K_ESCAPE)
    game.press(zoe, "Merge", game.id_of("Flo"))
    game.until(lambda: "have played each other" in " ".join(words_on_screen(game)))
    assert "Merge" not in game.labels
    game.press(zoe, "Merge", quill)
    game.until(lambda: "Merge" in game.labels)
    game.press("Merge")
    game.until(lambda: game.showing == "Album")
    game.wait(1)
    assert (words_on_screen(game).count("Zoë Quill"), "Zoe" in game.labels) == (3, False)


def test_an_evening_is_named_and_saved_and_its_folder_opens(start, tmp_path, monkeypatch):
    asked = answer_dialogs(monkeypatch, tmp_path, "", "xdg-open")
    monkeypatch.setenv("LC_ALL", "en_US")
    lay_down(tmp_path, {date(2024, 7, 9): "Bo"})
    game = start(size=(480, 270))
    game.press("Album", 1)
    game.until(lambda: game.showing == "Keepsake")
    game.press("Name the evening")
    game.type("Mum's 9/10")
    game.press("Save it")
    game.until(lambda: game.showing == "Question")
    saved = {path.name for path in tmp_path.glob("Left Right*")}
    assert saved == {f"Left Right Center - Mum's 9-10 - July 9, 2024.{e}" for e in ("png", "xlsx")}
    game.press("Open the folder")
    game.until(lambda: asked.exists() and asked.read_text())
    assert asked.read_text() == f"{tmp_path}\n"
    drawn = [s.about[0] for s in game.app.display.picture.sprites if isinstance(s.about, tuple)]
    assert "Mum's 9/10" in drawn

    game = start(size=(480, 270))
    game.press("Album")
    assert {"Mum's 9/10", "Jul 9, 2024"} <= set(words_on_screen(game))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no program for it.")
def test_with_no_file_manager_it_says_where_the_backup_is(start, tmp_path, monkeypatch):
    game = start(size=(480, 270))
    game.press("Album", "Backups", "Back up")
    game.until(lambda: game.showing == "Question")
    monkeypatch.setenv("PATH", str(tmp_path))
    game.press("Open the folder")
    assert str(tmp_path) in game.screen.complaint
    assert len(list(tmp_path.glob("*.lcrbackup"))) == 1


def offer(game, backup):
    game.post(pygame.DROPFILE, file=str(backup))
    game.until(lambda: game.showing == "Question")


def answer_yes(game):
    game.press("Restore")
    game.until(lambda: game.screen.title == "Restored")
    return " ".join(words_on_screen(game))


def test_a_restore_names_whom_it_would_erase_and_changes_nothing_unasked(start, tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    lay_down(here, {years_ago(1): "Bo"})
    other = hosting(Store(shutil.copytree(here, there)))
    other.party.end_evening()
    finished(
        keeping.forget(other.party, next(g.id for g in other.guests.everyone if g.name == "Flo"))
    )
    backup = finished(keeping.back_up(other.party))
    other.party.store.close()
    shutil.copytree(here, tmp_path, dirs_exist_ok=True)
    game = start()
    game.press("Album")
    offer(game, backup)
    assert "It also erases Flo for good" in " ".join(words_on_screen(game))
    game.press("Go back")
    assert b"Flo" in (tmp_path / "guests.json").read_bytes()
    offer(game, backup)
    assert "Guests forgotten: 1." in answer_yes(game)
    assert b"Flo" not in (tmp_path / "guests.json").read_bytes()
    assert game.host.party.past.is_known


def test_the_window_says_that_games_were_added_to_an_evening(start, tmp_path):
    host, game, told = started(tmp_path / "elsewhere"), start(), []
    game.app.navigation.go(To.ALBUM)
    for _visit in range(2):
        finish(host)
        offer(game, finished(keeping.back_up(host.party)))
        told.append(answer_yes(game))
        game.press("OK")
        play_next(host)
    host.party.store.close()
    assert "New evenings: 1. New games: 1. New guests: 3." in told[0]
    assert "Evenings brought up to date: 1. New games: 1." in told[1]


def test_a_backup_dropped_on_the_title_is_restored(start, tmp_path):
    host = started(tmp_path / "elsewhere")
    backup = finished(keeping.back_up(host.party))
    host.party.store.close()
    game = start()
    offer(game, backup)
    game.press("Go back")
    assert (game.showing, game.names) == ("Album", [])
    offer(game, backup)
    answer_yes(game)
    game.press("OK", "Done", "Continue")
    assert game.names == NAMES[:3]


def test_a_refused_backup_says_why(start, tmp_path):
    game = start()
    game.app.navigation.go(To.ALBUM)
    game.post(pygame.DROPFILE, file=str(tmp_path / "missing.lcrbackup"))
    game.wait(0.5)
    assert "missing.lcrbackup” can't be used" in game.screen.complaint


def test_the_command_line_lists_the_first_releases_evenings(tmp_path, capsys):
    folder = ["--data-dir", str(shutil.copytree(FIRST_RELEASE, tmp_path / "data"))]
    assert main(["history", "--list", "--json", *folder]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert [(row["evening"], row["champions"], list(row)) for row in rows] == [
        (number, ["奶奶"], ["evening", "date", "games", "champions"]) for number in (1, 2)
    ]
    assert main(["history", "--evening", "1", "--json", *folder]) == 0
    (game,) = json.loads(capsys.readouterr().out)["games"]
    assert game["places"][0] == game["payouts"][0]["player"] == "奶奶"
    assert main(["history", "--evening", "3", *folder]) == 2
    assert "no evening 3" in capsys.readouterr().err


def test_another_party_is_counted_with_those_who_missed_its_last_evening(start, tmp_path):
    lay_down(tmp_path, {years_ago(3): "Zoe", years_ago(2): "Ada"})
    lay_down(tmp_path, {years_ago(1): "Ida"}, regulars=("Ned", "Ola"))
    game = start(size=(480, 270))
    game.press("Album")
    game.until(lambda: any(label.startswith("Flo +") for label in game.labels))
    assert "Flo + 3" in game.labels


def test_a_dropped_file_clears_the_last_complaint(start, tmp_path):
    game = start(size=(480, 270))
    game.press("Album")
    album = game.screen
    album.complaint = "This computer has no file window."
    game.post(pygame.DROPFILE, file=str(tmp_path / "missing.lcrbackup"))
    game.step()
    assert "file window" not in album.complaint
