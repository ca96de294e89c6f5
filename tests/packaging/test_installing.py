import os
import shutil
import subprocess
import sys

import pytest

from build_scripts import wine
from build_scripts.run import ROOT


@pytest.mark.installs
def test_an_installed_wheel_runs_from_any_folder_with_its_assets(tmp_path):
    source, target = tmp_path / "source", tmp_path / "Zoë's programs"
    left_out = shutil.ignore_patterns(".*", "build", "dist", "tests", "docs", "__pycache__")
    shutil.copytree(ROOT, source, ignore=left_out)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", target, source], check=True, timeout=300)
    shutil.rmtree(source)
    (program,) = target.glob("*/lcr-game*")
    environment = os.environ | {"PYTHONPATH": str(target)}
    subprocess.run(
        [program, "--self-test", "report.txt"], cwd=tmp_path, env=environment, timeout=300
    )
    assert (tmp_path / "report.txt").read_text(encoding="utf-8").endswith("All is well.\n")
    shutil.rmtree(target / "lcr_game" / "assets" / "sounds")
    done = subprocess.run(
        [program, "--self-test", "report.txt"], cwd=tmp_path, env=environment, timeout=300
    )
    assert done.returncode == 1


def test_a_missing_tool_is_named_with_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"apt install wine.*micromamba"):
        wine.require_tools()
