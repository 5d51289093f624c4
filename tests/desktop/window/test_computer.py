"""The computer at the table, and the balance study, played with the mouse."""

import pickle

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from desktop.computer.lines import gathered
from desktop.controller.settings import PACE
from desktop.controller.worker import Worker
from rules.engine.actions import Buy, Choose
from rules.engine.dice import Dice
from rules.engine.events import Event, Squad
from rules.files import saves
from rules.files.journal import read_journal
from rules.files.setups import read_setup

# Germany is sure to attack, and the defender has two kinds of unit to lose.
ASSAULT = """
turn: [germany]
phase: combat
seed: 3
units:
  karelia: {germany: {infantry: 6, armor: 6}, ussr: {infantry: 5, armor: 2}}
"""


@pytest.fixture
def thoughts(monkeypatch):
    """The computer's jobs are done in this process. It gives the games that they were shown."""
    shown = []

    def launch(worker):
        for number, job in list(worker._jobs.items()):
            work, arguments = pickle.loads(job.call)
            if "odds" not in work.__module__:
                shown.append(job.game)
                for result in work(job.game, *arguments):
                    job.each(result)
                worker._jobs.pop(number).done("")

    monkeypatch.setattr(Worker, "launch", launch)
    monkeypatch.setattr("desktop.controller.worker.LAUNCH_DELAY", 0)
    PACE.set("None")
    return shown


def choose_seat(player, power, level):
    box = player.widget(f"Who plays {power}", QComboBox)
    player.pick_from(box, box.findText(level, Qt.MatchFlag.MatchContains))


def give(player, *powers):
    player.window.session.name_players({}, dict.fromkeys(powers, "quick"))


def wait_for_a_person(qtbot, player):
    window = player.window
    qtbot.waitUntil(
        lambda: not (window.table.computer.due or window.session.after_computer), timeout=30_000
    )
    player.wait()


def test_it_is_seated_on_the_start_screen_and_plays_in_its_own_process(sit_down, qtbot, worker):
    PACE.set("Fast")
    player = sit_down()
    choose_seat(player, "U.S.S.R.", "quick")
    player.press("New game")
    qtbot.waitUntil(lambda: player.window.session.game.orders() != {}, timeout=30_000)
    player.press("Animation speed: None")
    while wait_for_a_person(qtbot, player) or player.state.decision:
        player.window.table.side.go_on()
    assert "Germany to play" in player.reads() and "U.S.S.R. collects" in player.reads()
    game = player.window.session.game
    for kept in (
        saves.read_save(saves.encode(game), ""),
        read_journal(player.window.autosave.path),
    ):
        assert kept.conduct.computers == {"ussr": "quick"}
    give(player, "germany")  # the process must hear of a change of seats
    qtbot.waitUntil(lambda: "germany" in player.state.bought, timeout=30_000)
    player.window.close()


def test_one_summary_tells_of_all_its_turns(sit_down, qtbot, thoughts):
    player = sit_down("turn: [japan]\nphase: place\nseed: 1")
    give(player, "japan", "usa")
    while wait_for_a_person(qtbot, player) or player.state.decision:
        player.window.table.side.go_on()
    assert "Japan collects" in player.reads() and "United States collects" in player.reads()
    assert {game.state.dice for game in thoughts} == {Dice(0)}
    session, seen = player.window.session, []
    session.shown_changed.connect(lambda: seen.append(session.shown.state.turn))
    player.press("Watch it again")
    assert player.window.table.history.panel.viewer.playing
    assert ("japan",) in seen


def test_one_click_gives_it_a_side(sit_down):
    player = sit_down()
    player.press("The computer plays: Allies")
    choose_seat(player, "U.S.S.R.", "quick")
    assert player.button("The computer plays: Allies").isChecked()
    player.press("The computer plays: Axis")
    player.press("New game")
    assert player.window.session.game.conduct.computers == {"germany": "quick", "japan": "quick"}


def test_a_defender_picks_the_losses_and_can_leave_them_to_the_cheapest(sit_down, qtbot, thoughts):
    player = sit_down(ASSAULT, dice=([], 2))
    give(player, "germany")
    wait_for_a_person(qtbot, player)
    assert player.state.decision.powers == ("ussr",) and "U.S.S.R. to decide" in player.reads()
    player.press("Fight to the end")
    wait_for_a_person(qtbot, player)
    assert player.state.owners["karelia"] == "germany" and player.state.turn == ("uk",)


def test_fighting_to_the_end_leaves_the_computer_its_own_choices(sit_down, qtbot, thoughts):
    player = sit_down(ASSAULT, dice=([], 2))
    give(player, "ussr")
    player.press("Fight to the end")
    wait_for_a_person(qtbot, player)
    assert player.state.owners["karelia"] == "germany"
    assert {game.state.decision.powers for game in thoughts} == {("ussr",)}


def test_pause_undo_and_taking_over(sit_down, qtbot, thoughts):
    player = sit_down("seed: 1")
    player.set("Buy infantry", 2)
    player.press("Next")
    give(player, "ussr")
    player.window.table.computer.toggle_pause()
    before = player.state
    qtbot.wait(150)
    assert player.state is before and not thoughts
    player.press("Undo")
    qtbot.wait(150)
    assert player.state.phase == "purchase" and player.button("Resume") and not thoughts
    player.press("Players and levels")
    choose_seat(player, "Japan", "steady")
    player.press("OK")
    player.press("Take over")
    assert player.window.session.game.conduct.computers == {"japan": "steady"}
    player.set("Buy infantry", 3)
    assert player.state.bought == {"ussr": {"infantry": 3}}


@pytest.mark.parametrize("way", ["history", "card", "editor", "another game"])
def test_it_waits_while_the_table_is_in_other_use(sit_down, qtbot, thoughts, way):
    player = sit_down("seed: 1")
    window = player.window
    player.set("Buy infantry", 2)
    game, before = window.session.game, player.state
    give(player, "ussr")
    window.table.computer._driver._go_on()  # it has begun to think
    {
        "history": window.table.history.open,
        "card": window.table.show_income,
        "editor": window.edit_game,
        "another game": lambda: window.play(read_setup("base: classic")),
    }[way]()
    qtbot.wait(200)
    assert game.state is before and len(window.session.game.history) <= 1
    if way == "card":
        window.sheets.close()
        qtbot.waitUntil(lambda: game.state is not before)


def test_with_real_dice_each_roll_is_asked_for(sit_down, qtbot, thoughts):
    player = sit_down(
        "turn: [germany]\nphase: combat\ntyped-dice: true\n"
        "units: {karelia: {germany: {armor: 1}, ussr: {infantry: 1}}}"
    )
    give(player, "germany")
    qtbot.waitUntil(lambda: bool(player.sheet))
    player.press("Cancel")
    qtbot.wait(150)
    assert not player.sheet
    player.press("Resume")
    qtbot.waitUntil(lambda: bool(player.sheet))
    for face in (1, 6):
        player.press(f"Rolled {face}")
        player.press("Enter the roll")
    wait_for_a_person(qtbot, player)
    assert player.state.owners["karelia"] == "germany" and player.state.turn == ("uk",)


def test_an_ally_goes_first_and_a_person_ends_the_phase(sit_down, qtbot, thoughts):
    player = sit_down("turn: [germany]\nround: 2\nseed: 1", base="europe-pacific")
    assert set(player.state.turn) == {"germany", "japan"}
    give(player, "germany")
    wait_for_a_person(qtbot, player)
    assert player.window.session.spender.power == "japan"
    while player.state.phase in ("research", "purchase"):
        player.window.session.end_phase()
        wait_for_a_person(qtbot, player)
    actions = [a for entry in player.window.session.game.history for a in entry.actions]
    assert {a.power for a in actions if isinstance(a, Buy)} == {"germany"}
    assert player.state.phase == "combat-move"
    assert {unit.owner for unit in player.pos.all_units() if unit.route} == {"germany"}


def test_a_bid_can_hand_the_computer_the_other_side(sit_down, qtbot, thoughts):
    player = sit_down("rules: [club.bidding]")
    give(player, "germany", "japan")
    player.window.session.do(Choose("bid", number=1))
    wait_for_a_person(qtbot, player)
    game = player.window.session.game
    assert [power for power in game.rules.board.powers if game.level(power)] == [
        "ussr",
        "uk",
        "usa",
    ]


def test_a_suggestion_is_ignored_or_accepted(sit_down, qtbot, thoughts):
    player = sit_down("seed: 1")

    def suggest():
        player.press("Suggest")
        qtbot.waitUntil(lambda: "Accept" in player.reads())

    suggest()
    player.press("Purchase only")
    assert not player.view.picture.arrows and player.state.phase == "purchase"
    assert player.state.bought["ussr"] and player.pos.cash("ussr") < 3
    player.press("Next")
    suggest()
    arrows, before = player.view.picture.arrows, player.state
    player.press("Ignore")
    assert arrows and not player.view.picture.arrows and player.state is before
    suggest()
    player.window.activateWindow()
    qtbot.waitUntil(player.view.hasFocus)
    QTest.keyClick(player.view, Qt.Key.Key_Escape)
    assert not player.view.picture.arrows
    suggest()
    player.press("Accept")
    assert {a.path for a in player.view.picture.arrows} == {a.path for a in arrows}


def test_a_whole_turn_is_suggested_on_either_side_of_its_dice(sit_down, qtbot, thoughts):
    player = sit_down("seed: 1")
    player.press("Suggest")
    qtbot.waitUntil(lambda: "Accept all" in player.reads())
    assert player.view.picture.arrows and "Battle for" in player.reads()
    player.press("Accept all")
    assert player.state.phase == "combat-move" and player.state.bought["ussr"]
    assert not any(entry.rolled for entry in player.window.session.game.history)
    while player.state.phase != "noncombat-move":
        player.window.table.side.go_on()
    qtbot.waitUntil(lambda: "Accept all" in player.reads())
    player.press("Accept all")
    player.press("End turn")
    assert player.state.turn == ("germany",)


def test_moves_to_one_place_are_told_together():
    def moved(text, kind, count):
        return Event("moved", text, units=(Squad("ussr", kind, count),))

    events = [
        moved("Attack Ukraine: 2 infantry from Karelia", "infantry", 2),
        moved("Move to Russia: 1 armor from Evenki", "armor", 1),
        moved("Attack Ukraine: 5 infantry from Caucasus", "infantry", 5),
    ]
    assert [line[1:] for line in gathered(events)] == [
        ("Attack Ukraine", [Squad("ussr", "infantry", 7)]),
        ("Move to Russia", [Squad("ussr", "armor", 1)]),
    ]


def study(qtbot, player, **numbers):
    player.press("Balance")
    for name, number in numbers.items():
        player.click(player.on(field := player.widget(name, QLineEdit)))
        QTest.keyClicks(field, str(number))
    player.press("Play them")


def test_a_study_of_ticked_rules_and_one_of_its_games(sit_down, qtbot, thoughts):
    player = sit_down()
    player.window.lobby.rule_choice.tick("printed.soviet-restricted")
    player.press("House rules")
    study(qtbot, player, Games=1, Rounds=1)
    qtbot.waitUntil(lambda: "Watch" in player.reads(), timeout=30_000)
    for words in ("No clear effect", "measures computer play", "works silently"):
        assert words in player.reads()
    player.press("Watch")
    qtbot.waitUntil(lambda: player.window.playing, timeout=30_000)
    game = player.window.session.game
    assert game.state.round == 2 and "printed.soviet-restricted" in game.rules.by_id
    assert player.window.table.history.panel.viewer.playing


def test_a_study_of_a_design_is_checked_and_can_be_stopped(sit_down, qtbot):
    player = sit_down()
    player.window.studio.open("classic")
    player.wait()
    draft = player.window.designer.draft
    draft.change("cash", lambda d: replace(d, start=replace(d.start, money={"ussr": 99})))
    study(qtbot, player, Games=0)
    assert "Games: give a number from 1" in player.reads()
    player.press("Cancel")
    study(qtbot, player, Games=4)
    run = player.window.studies.run
    assert [start.position.cash("ussr") for start in run.starts] == [99, 24]
    assert "Played 0 of 8 games: 4 with the changes, and 4 without." in player.reads()
    player.press("Stop")
    assert not player.sheet and not any(worker.busy for worker in run.findChildren(Worker))
    draft.stack.setClean()


def test_a_game_is_played_while_a_study_runs(sit_down, qtbot, request):
    player = sit_down()
    player.press("House rules")
    study(qtbot, player, Games=1, Rounds=1)
    player.press("Let it run")
    player.press("New game")
    player.set("Buy infantry", 2)
    assert "Balance study: 0 of 1 game" in player.reads()
    player.press("Show the balance study")
    assert "Played 0 of 1 game" in player.reads()
    player.press("Let it run")
    request.getfixturevalue("thoughts")
    for worker in player.window.studies.run.findChildren(Worker):
        worker.launch()
    qtbot.waitUntil(lambda: "Balance study: see the results" in player.reads())
    assert not player.sheet and player.state.bought == {"ussr": {"infantry": 2}}
    player.press("Show the balance study")
    assert "measures computer play" in player.reads()
    player.press("Close")
    assert "Balance study" not in player.reads()
