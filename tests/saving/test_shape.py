import json
from dataclasses import fields

import pytest

from lcr_game.engine import PipMapping, Rules, house_rules
from lcr_game.saving import codec, journal
from tests.engine.trial_rules import add_rules
from tests.party.hosts import enter, restarted, started
from tests.saving.shape import pin, stored_shape

WHAT_TO_DO = """What is saved has changed shape.
If an older build would misread it (a new house rule, record type or enum value; a key renamed,
removed or retyped), raise FORMAT in lcr_game/saving/upgrades.py, add its steps, and run
`python -m tests.saving.sample`. Only if an older build can safely ignore it (a new setting for
the look, say), add its line to the pinned shape instead. See docs/save-format.md."""


class Encore(house_rules.HouseRule):
    name = "encore"
    title = summary = "Encore"


@pytest.fixture
def encore(monkeypatch):
    add_rules(monkeypatch, Encore())
    return Encore().switched(Rules(wild=True, pips=PipMapping()), True)


def saved_with(rules, folder):
    host = started(folder, rules=rules)
    host.party.preferences.change(rules=rules)
    host.play()
    host.party.store.close()
    return host


def test_the_stored_shape_is_this_formats():
    assert pin().exists(), WHAT_TO_DO
    assert stored_shape() == json.loads(pin().read_bytes()), WHAT_TO_DO


def test_a_new_house_rule_changes_the_shape(encore):
    assert stored_shape() != json.loads(pin().read_bytes())


def test_no_field_of_the_rules_goes_unsaved():
    every = Rules()
    for rule in house_rules.REGISTRY:
        every = rule.switched(every, True)
    assert {*codec.encode(every)} == {field.name for field in fields(Rules)}


def test_an_added_rule_is_saved_by_name(encore, tmp_path):
    assert codec.encode(encore) == {
        **codec.encode(Encore().switched(encore, False)),
        "encore": True,
    }
    host = restarted(saved_with(encore, tmp_path))
    assert (host.settings.rules, host.game.state.rules, host.party.store.notices) == (
        encore,
        encore,
        [],
    )
    host.party.store.close()


@pytest.mark.parametrize("known", [b'"final_roll"', b'"center"'])
def test_a_file_with_an_unknown_rule_is_left_alone(known, tmp_path):
    host = saved_with(Rules(pips=PipMapping()), tmp_path)
    paths = [tmp_path / "settings.json", *journal.evening_files(tmp_path)]
    for path in paths:
        path.write_bytes(path.read_bytes().replace(known, b'"encore": true, ' + known))
    newer = [path.read_bytes() for path in paths]
    host = restarted(host)
    assert not host.evening.under_way
    host.party.preferences.change(volume=1)
    host.start_game()
    enter(host, "...")
    host.party.store.close()
    assert [path.read_bytes() for path in paths] == newer
    assert ["newer version" in notice for notice in host.party.store.notices] == [True, True]
