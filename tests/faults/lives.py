"""One run of the program, which takes up what the last one left and goes on until it is killed.

It tells its pipe what it found, and each thing that it is about to do and has done.
"""

import os
import time
from hashlib import sha256

import msgspec
from PySide6.QtWidgets import QApplication

from desktop.controller.folders import autosave_folder
from desktop.controller.worker import Worker
from desktop.designer.rescue import strays
from desktop.window import MainWindow
from rules.design import pieces
from rules.design.writing import as_yaml
from rules.files import saves
from rules.files.home import home
from rules.files.journal import Journal, recent
from rules.files.setups import read_setup
from tests.random_play import random_actions


def mark(game):
    whole = msgspec.json.encode([game.state, len(game.history), game.history[-1:]], order="sorted")
    return sha256(whole).hexdigest()


def design_mark(design):
    return sha256(msgspec.json.encode(design.start.units, order="sorted")).hexdigest()


def opened():
    Worker.launch = lambda self: None  # odds would only cost time
    QApplication.instance() or QApplication(["bridgehead", "-platform", "offscreen"])
    return MainWindow()


def settle(window):
    while window.documents.busy:
        QApplication.processEvents()
        time.sleep(0.001)


def slow_disk(seconds):
    def slowed(write):
        return lambda *arguments: (time.sleep(seconds), write(*arguments))[1]

    Journal.record, os.fsync = slowed(Journal.record), slowed(os.fsync)


def continue_game(window):
    """As the start screen's first card does."""
    if games := recent(autosave_folder()):
        window.documents.resume(games[0].path)
        settle(window)
        assert window.has_game
    else:
        window.play(read_setup("{base: classic, seed: 1}"))
    return window.session.game


def play(rng, tell, saving=False):
    window, file = opened(), home() / "war.bridgehead"
    game = continue_game(window)
    tell("found", "game", mark(game))
    if saving:
        tell("found", "save", mark(saves.open_save(file)) if file.exists() else "none")
        for backup in home().glob("*.bak"):
            saves.open_save(backup)
    tell("ready")
    while not game.state.victory:
        ahead, run = game.copy(), []  # thought out first, so that the run is a quick one
        for _ in range(rng.randint(1, 8)):
            if not ahead.state.victory:
                undo = ahead.can_undo and rng.random() < 0.1
                actions = () if undo else random_actions(ahead, rng)
                ahead.push(*actions) if actions else ahead.undo()
                run.append((actions, mark(ahead)))
        for actions, after in run:
            tell("will", "game", after)
            window.session.do(*actions) if actions else window.session.undo()
            tell("did", "game", mark(game))
        if saving:
            tell("will", "save", mark(game))
            window.documents.save_to(file)
            settle(window)
            tell("kept", "save", mark(game))
    time.sleep(60)


def play_and_save(rng, tell):
    play(rng, tell, saving=True)


def design(rng, tell):
    window, file = opened(), home() / "war.yaml"
    if left := strays():
        window.studio.recover(left[0])
    else:
        window.studio.open(file if file.exists() else "classic")
    settle(window)
    draft = window.designer.draft
    tell("found", "design", design_mark(draft.design))
    tell("ready")
    draft.path = file
    while True:
        space = rng.choice(["karelia", "russia", "caucasus"])
        after = pieces.add(draft.design, [space], {"ussr": {rng.choice(["infantry", "armor"]): 1}})
        tell("will", "design", design_mark(after))
        draft.change("add units", lambda _, after=after: after)
        tell("did", "design", design_mark(draft.design))
        if rng.random() < 0.1:
            window.studio.save(window.designer)
            assert file.read_text() == as_yaml(draft.design)
            tell("kept", "design", design_mark(draft.design))
        if rng.random() < 0.3:
            QApplication.processEvents()
