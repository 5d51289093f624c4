"""Bridgehead's own commands in the pages. test_as_typed.py runs all the others too."""

import multiprocessing.dummy
import re
from unittest.mock import Mock

import click
from click.testing import CliRunner

from desktop import app
from desktop.cli import main
from desktop.controller.worker import Worker
from desktop.window import MainWindow
from rules.computer import study
from tests.docs.pages import PAGES, ROOT, commands, spans
from tests.docs.reader import arguments, lay_out
from tests.processes import run_module

APART = ("replay", "worker")  # they take over their process


def test_bridgeheads_own_commands_run(qtbot, tmp_path, monkeypatch, subtests):
    """In one folder and in order, as one may use what the last has written."""

    def run_briefly(game, path, handed):
        qtbot.addWidget(window := MainWindow(game, path))
        if handed:
            window.documents.open(tmp_path / handed)
        qtbot.waitUntil(lambda: window.playing == bool(game or handed))
        click.echo(window.windowTitle())
        window.close()

    monkeypatch.setattr(app, "run", run_briefly)
    monkeypatch.setattr(Worker, "launch", Mock())
    monkeypatch.setattr(study, "get_context", lambda _: multiprocessing.dummy)  # quicker to start
    monkeypatch.setattr(study, "signal", Mock())
    monkeypatch.setattr(study, "processes", lambda _: 1)
    monkeypatch.chdir(tmp_path)
    lay_out(tmp_path)
    for line, prints in commands():
        if (words := arguments(line)) is None:
            continue
        with subtests.test(line):
            name, *rest = words or ["open"]
            if name in APART:
                done = run_module("desktop", name, *(tmp_path / file for file in rest))
                assert (done.returncode, done.stderr) == (0, "")
                continue
            smaller = ["--width", "400"] * (name == "snapshot")
            result = CliRunner().invoke(main, words + smaller, catch_exceptions=False)
            assert result.exit_code == 0, result.output
            assert result.stdout == prints if prints else result.stdout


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
