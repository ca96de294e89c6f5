import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent
FILES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in ROOT.glob("lcr_game/**/*.py")
}


def statements(node):
    """Every one, however deep. No expression is searched, since none can hold a statement."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield child
            yield from statements(child)


def imported_by(file):
    """Imports inside functions and under TYPE_CHECKING count too."""
    for node in statements(ast.parse(file.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in FILES else node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_there_is_no_import_cycle():
    graph = {module: set(imported_by(file)) & FILES.keys() for module, file in FILES.items()}
    order = list(TopologicalSorter(graph).static_order())  # raises, naming the cycle
    assert order.index("lcr_game.engine.game") < order.index("lcr_game.ui.app")


def test_the_window_leaves_the_store_to_the_host():
    for module, file in FILES.items():
        if module.startswith("lcr_game.ui"):
            assert not re.search(r"\.store\b", file.read_text("utf-8")), module
