"""The player's own rule files, and every rule that can be ticked besides ours."""

from pathlib import Path
from typing import NamedTuple

from rules.engine.hooks import Rule
from rules.files.errors import FileProblem
from rules.files.home import home
from rules.files.rule_files import as_yaml, read_rule_file
from rules.files.writing import make_folder, write_atomically
from rules.optional import plugins
from rules.optional.catalogue import plugin_rule
from rules.optional.own import written_rule
from rules.optional.packs import BadRules
from rules.optional.written.data import RuleData


class Shelf(NamedTuple):
    rules: dict[str, type[Rule]]
    files: dict[str, Path]  # of those that are files, by id
    problems: list[str]  # one for each file or plugin that can't be used


def rule_folder() -> Path:
    return home() / "rules"


def kept_rules() -> Shelf:
    shelf = Shelf({}, {}, [])
    for path in sorted(rule_folder().glob("[!.]*")):
        if path.suffix.lower() not in (".yaml", ".yml"):
            continue
        try:
            data = read_rule_file(path)
        except FileProblem as problem:
            shelf.problems.append(str(problem))
            continue
        if first := shelf.files.get(data.id):
            shelf.problems.append(f"{path} is left out: {first.name} has the id {data.id} too.")
        else:
            shelf.rules[data.id], shelf.files[data.id] = written_rule(data), path
    return shelf


def whole_shelf() -> Shelf:
    """With the installed plugins, whose code is loaded now."""
    shelf = kept_rules()
    for id in plugins.installed():
        try:
            shelf.rules.setdefault(id, plugin_rule(id))
        except BadRules as problem:
            shelf.problems.append(str(problem))
    return shelf


def keep_rule(data: RuleData) -> None:
    """In place of any kept rule with its id. What was typed by hand stays in a .bak file."""
    folder = rule_folder()
    make_folder(folder)
    path = kept_rules().files.get(data.id) or folder / f"{data.id}.yaml"
    write_atomically(path, as_yaml(data), keep_previous=True)
