import ctypes
import re
import shutil
import sys
from pathlib import Path

import pygame
import pytest

from build_scripts.run import ROOT
from lcr_game.saving.store import Store
from lcr_game.ui.platform import sdl
from lcr_game.ui.self_check import check_window

_LOADS_SDL = re.compile(r"(DLL|LoadLibrary)\(.*(SDL|pygame|__file__)|dll\.SDL")


def test_only_one_module_loads_sdl():
    sources = {file: file.read_text(encoding="utf-8") for file in ROOT.glob("lcr_game/**/*.py")}
    loaders = {file.name for file, source in sources.items() if _LOADS_SDL.search(source)}
    assert loaders == {"sdl.py"}


@pytest.mark.skipif(sys.platform != "win32", reason="Only the .exe holds two copies.")
def test_the_self_test_refuses_a_second_sdl(tmp_path, monkeypatch):
    copy = shutil.copy(Path(pygame.__file__).with_name("SDL2.dll"), tmp_path)
    monkeypatch.setattr(sdl, "library", lambda: ctypes.CDLL(copy))
    with pytest.raises(RuntimeError, match="second SDL"):
        next(check_window(tmp_path, ["Ann", "Bo"], Store))
