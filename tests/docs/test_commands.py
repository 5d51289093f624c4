"""Every command in the pages. The quick ones run here; test_as_typed.py runs the others too."""

import re
import shlex
import sys
import tomllib
from types import SimpleNamespace

import click
import pytest
from click.testing import CliRunner

from desktop.cli import main
from rules.files.sources import open_source
from tests.docs.pages import PAGES, ROOT, commands, spans
from tests.docs.reader import TOOLS, arguments, filled_in, lay_out

OURS = [command for command in commands() if arguments(command.line) is not None]
OTHERS = [command.line for command in commands() if command not in OURS]
SLOW = ("balance", "replay", "worker")  # they start processes or windows


def test_bridgeheads_own_commands_run(qapp, tmp_path, monkeypatch, subtests):
    """In one folder and in order, as one may use what the last has written."""
    opened = []
    window = SimpleNamespace(run=lambda *game: opened.append(game) or 0)
    monkeypatch.setitem(sys.modules, "desktop.app", window)
    monkeypatch.chdir(tmp_path)
    lay_out(tmp_path)
    for line, prints in OURS:
        with subtests.test(line):
            name, *rest = words = arguments(line) or ["open"]
            if name in SLOW:
                given = main.commands[name].make_context(name, rest).params
                assert "source" not in given or open_source(given["source"], given["rules"])
                continue
            if name == "snapshot":
                words += ["--width", "400"]
            opened.clear()
            result = CliRunner().invoke(main, words, catch_exceptions=False)
            assert result.exit_code == 0, result.output
            assert result.stdout == prints if prints else result.stdout or opened


@pytest.mark.parametrize("line", OTHERS)
def test_other_commands_name_what_exists(line):
    words = shlex.split(filled_in(line))
    variables = [words.pop(0).partition("=")[0] for word in words[:] if re.match(r"[A-Z_]+=", word)]
    program, *rest = words
    paths = [word for word in rest if re.match(r"(packaging|tests|docs|maps|rules)/", word)]
    assert all(any(ROOT.glob(path)) for path in paths)
    if program.rpartition("/")[2] in TOOLS or rest[:2] == ["-m", "venv"]:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        assert set(re.findall(r"\.\[(\w+)\]", line)) <= project["optional-dependencies"].keys()
        return
    assert program in ("python", "python3"), "Say here how this program's lines are checked."
    script, *rest = _script(rest)
    source = (ROOT / script).read_text("utf-8")
    wanted = rest if "ship" in script else [word for word in rest if word.startswith("--")]
    assert [word for word in (*variables, *wanted) if f'"{word}"' not in source] == []


def _script(words):
    """The file that reads the arguments, and those arguments."""
    match words:
        case ["-m", module, *rest]:
            path = module.replace(".", "/")
            return [f"{path}/__main__.py" if (ROOT / path).is_dir() else f"{path}.py", *rest]
        case ["packaging/run.py", "bench", *rest]:
            return ["tests/benchmarks/__main__.py", *rest]
        case ["packaging/run.py", "ship", *rest]:
            return ["packaging/ship.py", *rest]
        case ["packaging/run.py", "test", path]:
            return [path]
    return words


def test_the_options_in_the_pages_are_those_of_the_commands():
    options = [p for c in (main, *main.commands.values()) for p in c.params]
    real = [set(p.opts) for p in options if isinstance(p, click.Option)]
    ours = [
        span for page in PAGES for span in spans(page) if span.startswith(("--", "bridgehead "))
    ]
    named = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", " ".join(ours)))
    assert [names for names in real if not names & named] == []
    scripts = [*ROOT.glob("tests/benchmarks/*.py")]
    others = set(re.findall(r'"(--[a-z-]+)"', "".join(path.read_text("utf-8") for path in scripts)))
    assert named - set().union(*real) - others <= {"--help", "--constraint"}
