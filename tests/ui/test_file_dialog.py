import sys
from pathlib import Path

import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.ui.platform.file_dialog import FileDialog, Request
from tests.ui.dialogs import answer_dialogs

OPEN = Request("Choose a photo", "Photos", [".jpg"])


def choices(request):
    dialog, chosen = FileDialog(), []
    dialog.ask(request, chosen.append)
    with pytest.raises(Mistake, match="already open"):
        dialog.ask(request, chosen.append)
    while dialog.is_open:
        dialog.poll()
    return chosen


def test_the_file_chosen_is_handed_over_once(monkeypatch, tmp_path):
    asked = answer_dialogs(monkeypatch, tmp_path, "/photos/Zoë 2.jpg")
    assert choices(OPEN) == [Path("/photos/Zoë 2.jpg")]
    assert "Choose a photo" in asked.read_text()


def test_saving_suggests_a_name_and_may_be_cancelled(monkeypatch, tmp_path):
    asked = answer_dialogs(monkeypatch, tmp_path, "")
    assert choices(Request("Back up", "Backups", [".zip"], tmp_path / "ours.zip")) == []
    assert "ours.zip" in asked.read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows always has one")
def test_with_no_dialog_it_says_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Mistake, match="Drop the file"):
        FileDialog().ask(OPEN, print)
