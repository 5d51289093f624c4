"""Every feature and command on four games, and memory over 100 rounds. See docs/speed.md."""

import gc
import json
import os
import subprocess
import sys
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from rich.console import Console
from rich.table import Table

from desktop.app import open_window
from desktop.controller.pace import PACES, set_pace
from desktop.export.dialog import show_snapshots
from rules.computer.levels import QUICK
from rules.computer.player import play_on
from rules.design.opening import built_in_design
from rules.engine.combat.forces import pending
from rules.engine.movement.plans import destinations
from rules.engine.state import COMBAT, COMBAT_MOVE
from rules.engine.timeline import Timeline
from rules.files.boards.folder import setups_of
from rules.files.saves import save_game
from rules.files.setups import read_setup
from rules.files.sources import open_source
from tests.benchmarks.frames import LEFT, Frames
from tests.benchmarks.history import long_game
from tests.benchmarks.screen import screen
from tests.random_play import random_actions

ROUNDS, WAVE = 100, 25  # of the game that memory is watched in; its actions to a frame
ENDLESS = "base: classic\nseed: 1\nvictory: {printed: false, last-round: 999}"


def crowded():
    """Classic, with ten units for each printed one."""
    design = built_in_design("classic")
    each = {id: 1 if kind.fixture else 10 for id, kind in design.rules.kinds.items()}
    units = {
        space: {p: {kind: n * each[kind] for kind, n in kinds.items()} for p, kinds in by.items()}
        for space, by in design.start.units.items()
    }
    return replace(design, start=replace(design.start, units=units, seed=1)).game()


def before_a_battle(game):
    """The start of the next turn that has one. Late in a game, most have none."""
    rng = Random(1)
    while not (game.state.phase == COMBAT and pending(game.position)):
        game.push(*random_actions(game, rng))
    start = Timeline(game).turns[-1].start
    while len(game.history) > start:
        game.step_back(redoable=False)
    return game


def command(*arguments):
    """CPU milliseconds."""
    before = os.times()
    words = [sys.executable, "-m", "desktop", *map(str, arguments)]
    subprocess.run(words, stdout=subprocess.DEVNULL, check=True)
    return (sum(os.times()[2:4]) - sum(before[2:4])) * 1000


class Sweep(Frames):
    def __init__(self, window):
        super().__init__(window)
        self.table, self.session = window.table, window.session

    def spent(self):
        """CPU seconds of both processes. Linux only."""
        worker = self.table.worker.process
        theirs = Path(f"/proc/{worker.processId()}/schedstat").read_text() if worker else "0"
        return time.process_time() + int(theirs.split()[0]) / 1e9

    def feature(self, name, deed, busy=lambda: False):
        """Keeps the CPU time until it is done, and the longest that the window was held."""
        self.rest()
        start, holds = self.spent(), []
        while not holds or busy():
            began = time.thread_time()
            deed()
            for kind in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
                QApplication.sendPostedEvents(None, kind)
            holds.append(time.thread_time() - began)
            deed = partial(QApplication.processEvents, QEventLoop.ProcessEventsFlag.AllEvents)
            time.sleep(0.004)
        self.times[name].append(((self.spent() - start) * 1000, max(holds) * 1000))

    def rest(self):
        QTest.qWait(40)
        while self.table.worker.busy:
            QTest.qWait(20)

    def files(self, path):
        files = self.window.documents
        for _ in range(3):
            self.feature("open", partial(files.open, path), lambda: files.busy)
            self.window.sheets.close()
            self.feature("save", files.save, lambda: files.busy)

    def looking(self):
        table, sheets = self.table, self.window.sheets
        self.feature("history", table.history.open)
        for _ in range(3):
            self.feature("history: a step", partial(table.history.panel.viewer.step, -1))
        table.history.close()
        self.feature("charts", table.history.show_charts, lambda: self.window.documents.busy)
        sheets.close()
        for name, button in (("what if", table.odds.what_if), ("threats", table.odds.threats)):
            self.feature(name, button.click, lambda: table.worker.busy)
            button.click()

    def enemies(self, counter):
        pos = self.session.game.copy().position  # so that the window remembers no answer
        lit = destinations(pos, pos.find(counter.units))
        return sorted(space for space in lit if pos.contested(counter.power, space))

    def attack(self, counter):
        """Drags a stack to an enemy, if it can reach one, and takes that back and forth."""
        pos, view, enemies = self.session.pos, self.view, self.enemies(counter)
        view.reveal([counter.space, *enemies[:1]], animate=False)
        if (start := view.point_of_counter(counter.key)) is None:  # it is in a crowded space's tray
            return
        self.move(start)
        self.feature("press", partial(self.mouse, QEvent.Type.MouseButtonPress, start, LEFT, LEFT))
        self.feature("pick up", partial(self.move, start + QPoint(8, 8), LEFT))
        end = view.point_of(enemies[0]) if enemies else start
        self.feature(
            "drag, and odds", partial(self.move, end, LEFT), lambda: self.table.worker.busy
        )
        release = partial(self.mouse, QEvent.Type.MouseButtonRelease, end, LEFT)
        self.feature("drop", release) if enemies else release()
        if menu := QApplication.activePopupWidget():
            menu.close()
        self.window.sheets.close()
        view.tool.cancel()
        if self.session.pos is not pos:
            self.feature("undo", self.session.undo)
            self.feature("redo", self.session.redo)

    def turn(self):
        session, rng = self.session, Random(1)
        while session.pos.state.phase != COMBAT_MOVE:
            self.feature("buy", partial(session.do, *random_actions(session.game, rng)))
        ready = (c for stack in self.view.picture.counters.values() for c in stack if c.ready)
        ready = (c for c in ready if self.view.point_of_counter(c.key) is not None)
        ranked = sorted(ready, key=lambda counter: (bool(self.enemies(counter)), counter.count))
        for counter in {counter.silhouette: counter for counter in ranked}.values():
            self.attack(counter)
        while session.pos.state.phase == COMBAT_MOVE:
            before = session.pos
            self.feature("end a phase", session.end_phase)
            if session.pos is before:  # something is unfinished
                session.undo()
        if session.pos.state.phase == COMBAT and (fights := pending(session.pos)):
            self.feature("a battle", partial(session.fight_on, fights[0]))

    def computer(self):
        game = self.session.game
        turn, seats = game.state.turn, dict.fromkeys(game.rules.board.powers, "steady")
        seat = partial(self.session.name_players, {}, seats)
        self.feature("a computer turn", seat, lambda: game.state.turn == turn)
        self.session.name_players({}, {})

    def exports(self, folder):
        self.feature("export: preview", self.preview, lambda: self.dialog.busy)
        for suffix in ("png", "jpg", "svg", "pdf"):
            export = partial(self.dialog.export, folder / f"board.{suffix}")
            self.feature(f"export: {suffix}", export, lambda: self.dialog.busy)
        self.dialog.reject()

    def preview(self):
        self.dialog = show_snapshots(self.window, self.session.game, self.view)

    def designer(self, path):
        window = self.window
        self.feature("design: open", partial(window.studio.open, path), lambda: not window.designer)
        kit = window.designer.kit
        power, facts = next(iter(kit.draft.design.board.powers.items()))
        add = partial(kit.commands.add, [facts.capital], (power, "infantry"), 1)
        for deed in (add, add, partial(kit.commands.clear, [facts.capital]), kit.draft.stack.undo):
            self.feature("design: edit", deed)
            kit.draft.rest.stop()
            self.feature("design: panels", kit.draft.rested.emit)
        window.studio.drop_all()
        window.show_start()

    def picker(self):
        def making():
            return self.window.findChild(QTimer, "making cards").isActive()

        self.feature("picker: open", self.window.lobby.toggle_picker, making)
        for change in (self.window.lobby.rule_choice.tick, self.window.lobby.rule_choice.untick):
            self.feature("picker: tick", partial(change, "tmi.paratroopers"))
        self.window.lobby.toggle_picker()

    def everything(self, path):
        self.files(path)
        self.looking()
        self.exports(path.parent)
        self.computer()
        self.window.play(before_a_battle(open_source(path)))
        self.turn()
        self.designer(path)
        self.picker()
        found, self.times = self.times, defaultdict(list)
        return {
            name: f"{median(t for t, _ in runs):.0f} ({max(held for _, held in runs):.0f})"
            for name, runs in found.items()
        }


def megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory(window):
    """A game played without the window shows what the history takes. Then the window plays it."""
    game, alone = read_setup(ENDLESS), {}
    for last in range(20, ROUNDS + 1, 20):
        while game.state.round <= last:
            for entry in play_on(game.position, QUICK).entries:
                game.push(*entry)
        alone[last] = len(game.history), megabytes()
    window.play(read_setup(ENDLESS))
    for last, (entries, history) in alone.items():
        while (done := len(window.session.game.history)) < entries:
            window.session.play([e.actions for e in game.history[done:entries][:WAVE]])
            QTest.qWait(1)
        window.sheets.close()
        QTest.qWait(300)
        used, widgets = megabytes(), len(QApplication.allWidgets())
        yield last, entries, used, history - alone[20][1], widgets


def parts(folder, part, triplea_map):
    app = QApplication([])
    set_pace(min(PACES, key=PACES.get))
    window = open_window(app, None, None)
    window.showNormal()
    window.setGeometry(0, 0, 1920, 1080)
    if part == "memory":
        table = Table("Round", "Entries", "MB", "History since 20", "Without it", "Widgets")
        for last, entries, used, history, widgets in memory(window):
            figures = last, entries, used, history, used - history, widgets
            table.add_row(*(f"{figure:.0f}" for figure in figures))
    else:
        table = features(Sweep(window), folder, triplea_map)
    window.close()
    Console(width=100).print(table)


def features(sweep, folder, triplea_map):
    games = {"New": read_setup("base: classic\nseed: 1"), "30 rounds": long_game()}
    games["Ten times"], columns = crowded(), defaultdict(dict)
    if triplea_map:
        columns["Map"]["import-triplea"] = command(
            "import-triplea", triplea_map, "-o", folder / "m"
        )
        games["Map"] = read_setup(f"base: {json.dumps(str(setups_of(folder / 'm')[0]))}\nseed: 1")
    for name, game in games.items():
        save_game(game, path := folder / "game.bridgehead")
        columns[name] |= sweep.everything(path)
        for words in (["show"], ["check"], ["snapshot", "-o", folder / "board.png"]):
            columns[name][words[0]] = command(*words, path)
    columns["New"]["rules"] = command("rules")
    for name, n in (("New", 1), ("Ten times", 10)):
        sides = f"{6 * n} infantry, {4 * n} armor, {n} fighter", f"{12 * n} infantry, {n} fighter"
        columns[name]["odds"] = command("odds", "--attack", sides[0], "--defend", sides[1])
    table = Table("", *games, title="CPU milliseconds (and the longest hold on the window)")
    for row in dict.fromkeys(row for name in games for row in columns[name]):
        cells = (columns[name].get(row, "") for name in games)
        table.add_row(row, *(c if isinstance(c, str) else f"{c:.0f}" for c in cells))
    return table


@click.command()
@click.option("--part", type=click.Choice(["features", "memory"]), help="Only this one.")
@click.argument("triplea_map", metavar="[MAP]", required=False, type=click.Path(exists=True))
def main(part, triplea_map):
    """Time every feature and watch the memory. MAP is a large TripleA map to play on too."""
    if not part:  # memory is watched in a process of its own
        for each in ("features", "memory"):
            words = ["-m", "tests.benchmarks.sweep", "--part", each, *filter(None, [triplea_map])]
            subprocess.run([sys.executable, *words], check=True)
        return
    with TemporaryDirectory() as home, screen() as environment:
        os.environ.update(environment, BRIDGEHEAD_HOME=home)
        parts(Path(home), part, triplea_map)
        QApplication.instance().shutdown()  # before its screen goes


if __name__ == "__main__":
    main()
