import ast
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent
FILES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in ROOT.glob("lcr_game/**/*.py")
}


@cache
def imports_and_attributes(file):
    nodes = ast.walk(ast.parse(file.read_text("utf-8")))
    kinds = ast.Import, ast.ImportFrom, ast.Attribute
    return [node for node in nodes if isinstance(node, kinds)]


def imported_by(file):
    """Imports inside functions and under TYPE_CHECKING count too."""
    for node in imports_and_attributes(file):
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
            nodes = imports_and_attributes(file)
            assert "store" not in {n.attr for n in nodes if isinstance(n, ast.Attribute)}, module
