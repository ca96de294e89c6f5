"""PyInstaller's recipe for every system. build.py passes the script to freeze and a work folder."""

import json
import sys
import zipfile
from importlib import metadata
from pathlib import Path

from babel import Locale, localedata
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

ROOT = Path(SPECPATH).parent  # noqa: F821 (PyInstaller supplies it)
sys.path.insert(0, str(ROOT))

from lcr_game import __version__  # noqa: E402
from lcr_game.base import language, notices  # noqa: E402

NAME, TITLE = "LeftRightCenter", "Left Right Center"
# Optional imports of the libraries, which the game never reaches. It has no use for a network.
UNUSED = [
    *("numpy", "tkinter", "setuptools", "pkg_resources", "pytest", "unittest", "pydoc"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "rich", "lxml", "pandas", "IPython", "readline"),
    *("pytz", "tzdata", "tests"),  # vobject's, for calendars and for running itself
    *("asyncio", "multiprocessing"),
]
# Pillow's hook adds a plugin for every format. TIFF's reads EXIF, and many phones' JPEGs are MPOs.
# Windows' clipboard holds a BMP.
PHOTO_FORMATS = ("Bmp", "Jpeg", "Mpo", "Png", "Tiff", "WebP")
PHOTO_PLUGINS = [f"PIL.{name}ImagePlugin" for name in PHOTO_FORMATS]
UNUSED += [
    *(
        n
        for n in collect_submodules("PIL", lambda n: n.endswith("Plugin"))
        if n not in PHOTO_PLUGINS
    ),
    *(f"PIL.{name}" for name in ("_avif", "_imagingft", "_imagingtk")),
    *(f"PIL.{name}" for name in ("ImageFont", "ImageQt", "ImageShow", "ImageTk")),
    "cv2",  # pygame's other way to a camera
]
# pygame's hook adds its default font, whose own table says GPL.
UNUSED_FILES = ["py.typed", "training_metadata.yaml", "freesansbold.ttf"]


def written_notices(folder):
    """Once for the About screen, whose file is returned, and once as text for the zip."""
    texts = {name: notices.licence(name) for name in notices.names()}
    texts["PyInstaller"] = notices.of_package(metadata.distribution("pyinstaller"))
    sections = (f"\n==== {name} ====\n\n{text}" for name, text in texts.items())
    (folder / "Licences.txt").write_text("\n".join([*notices.CREDITS, *sections]), encoding="utf-8")
    (folder / notices.FROZEN).write_text(json.dumps(texts), encoding="utf-8")
    return str(folder / notices.FROZEN)


script, work = map(Path, sys.argv[1:])


def packed_assets():
    """Sound is stored as it is, so that a part can be read without inflating all before it."""
    with zipfile.ZipFile(work / "assets.zip", "w") as archive:
        for file in sorted((ROOT / "assets").rglob("*.*")):
            if file.suffix == ".po":  # the game reads the .mo beside it
                continue
            name = file.relative_to(ROOT / "assets").as_posix()
            is_sound = file.suffix in (".bin", ".opus")
            archive.write(file, name, zipfile.ZIP_STORED if is_sound else zipfile.ZIP_DEFLATED)
    return archive.filename


is_game = script.parent.name == "lcr_game"  # the start-up benchmark freezes a bare program too
game_files = [
    # Unpacking them takes only 16 ms of the start, so reading them in place would gain little.
    (packed_assets(), "lcr_game"),
    (written_notices(work), "lcr_game"),
    *collect_data_files("fontpkg_nunito", includes=["files/Nunito?wght?.ttf"]),
]
screens = [  # `routes.To` names some in strings, which PyInstaller can't follow.
    ".".join(file.relative_to(ROOT).with_suffix("").parts)
    for file in ROOT.glob("lcr_game/ui/screens/*/[!_]*.py")
]
analysis = Analysis(
    [str(script)],
    pathex=[str(ROOT)],
    datas=game_files if is_game else [],
    hiddenimports=["fontpkg_nunito", *screens] if is_game else [],
    excludes=UNUSED,
)


def locale_files():
    """Babel has a thousand. Loading the game's languages shows which ones they inherit from."""
    localedata.clear_caches()
    for code in language.NAMES:
        localedata.load(str(Locale.parse(language.locale(code))))
    return {f"{name}.dat" for name in localedata._cache}


def needed(datas):
    """Every file is unpacked at every start, so the libraries' spare ones are left out."""
    locales = locale_files()
    for file in datas:
        path = Path(file[0])
        is_spare_locale = path.parent.name == "locale-data" and path.name not in locales
        if not (is_spare_locale or ".dist-info" in file[0] or path.name in UNUSED_FILES):
            yield file


def version_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".")), 0)
    details = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{NAME}.exe",
        "LegalCopyright": "MIT licence",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in details.items()])
    language = info.VarStruct("Translation", [0x409, 1200])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


# No UPX: antivirus programs distrust it.
options = {"name": NAME, "console": False, "upx": False}
if sys.platform == "win32":
    options |= {"icon": str(work / "icon.ico"), "version": version_details()}
code = (PYZ(analysis.pure), analysis.scripts)
libraries = (analysis.binaries, list(needed(analysis.datas)))

folder = COLLECT(EXE(*code, exclude_binaries=True, **options), *libraries, name="folder", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(work / "icon.icns"),
        version=__version__,
        info_plist={
            "CFBundleDisplayName": TITLE,
            # Without it, macOS ends the app as the microphone opens.
            "NSMicrophoneUsageDescription": "To record how a guest's name is said.",
            "NSHighResolutionCapable": True,
            # Lets a guest list be dropped on the icon. SDL reports it as dropped on the window.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Guest list",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "None",
                    "LSItemContentTypes": ["public.data"],
                }
            ],
        },
    )
else:
    # Most of the data is sound, which would shrink by nothing and be inflated at every start.
    compressed = dict.fromkeys(("EXTENSION", "BINARY", "PYSOURCE", "PYMODULE"), True)
    EXE(*code, *libraries, cdict=compressed, **options)
