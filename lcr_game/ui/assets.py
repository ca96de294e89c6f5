"""Finds the art and sounds, wherever the game was installed or unpacked."""

from pathlib import Path


def asset_path(*parts: str) -> Path:
    package = Path(__file__).resolve().parent.parent
    # Wheels and executables carry assets inside the package; a checkout has them beside it.
    bundled = package / "assets"
    root = bundled if bundled.is_dir() else package.parent / "assets"
    return root.joinpath(*parts)
