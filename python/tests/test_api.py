"""The public API is promised. After adding to it, write its listing again: `python python/tests/test_api.py`."""

import ast
import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import groundspeed
import gymnasium
from groundspeed import _level, _task

LISTING = Path(__file__).resolve().parents[2] / "api" / "python.txt"
DEFINED = [name for name in groundspeed.__all__ if callable(getattr(groundspeed, name))]
# Private names that public signatures use.
ALIASES = {_level: ["BUNDLED_GAME", "Source"], _task: ["Levels", "Observation"]}


def tree(thing: Any) -> Any:
    """The source, because Pythons and NumPys differ in how they print a type."""
    return ast.parse(inspect.getsource(thing))


def signature(function: ast.FunctionDef) -> str:
    assert function.returns, function.name
    decorators = "".join(f"@{ast.unparse(decorator)} " for decorator in function.decorator_list)
    return f"{decorators}{function.name}({ast.unparse(function.args)}) -> {ast.unparse(function.returns)}"


def members(definition: ast.ClassDef) -> Iterator[str]:
    for node in definition.body:
        if isinstance(node, ast.FunctionDef):
            if node.name == "__init__" or not node.name.startswith("_"):
                yield signature(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign) and not ast.unparse(node).startswith("_"):
            yield ast.unparse(node)


def listing() -> Iterator[str]:
    yield f"ACTIONS = {groundspeed.ACTIONS}"
    for name in DEFINED:
        definition = tree(getattr(groundspeed, name)).body[0]
        if isinstance(definition, ast.ClassDef):
            yield f"class {name}({', '.join(map(ast.unparse, definition.bases))})"
            yield from (f"    {member}" for member in members(definition))
        else:
            yield signature(definition)
    for module, names in ALIASES.items():
        yield from (f"where {line}" for line in map(ast.unparse, tree(module).body) if line.split(" = ")[0] in names)
    for name, spec in gymnasium.registry.items():
        if spec.namespace == "groundspeed":
            env = gymnasium.make(name)
            yield f"environment {name}: {env.observation_space}, {env.action_space}, info {list(env.reset()[1])}"


def test_the_api_is_as_listed() -> None:
    assert list(listing()) == LISTING.read_text().splitlines()
    assert sorted(name for name in vars(groundspeed) if not name.startswith("_")) == sorted(groundspeed.__all__)


def test_every_name_has_an_example_and_every_method_a_description() -> None:
    for name in DEFINED:
        thing = getattr(groundspeed, name)
        assert ">>>" in thing.__doc__, name
        for node in tree(thing).body[0].body:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                assert ast.get_docstring(node), f"{name}.{node.name}"


if __name__ == "__main__":
    LISTING.write_text("".join(f"{line}\n" for line in listing()))
