"""Looking back, playing back and branching, with the mouse."""

import csv
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from desktop.board.march import March
from desktop.controller.animation import journeys
from desktop.controller.pace import pace, set_pace
from desktop.history import viewer
from desktop.history.lines import lines_of
from desktop.history.rows import LINE, _places
from rules.engine.actions import Concede
from rules.engine.events import Die, Event
from rules.engine.patches import Patch
from rules.engine.timeline import Timeline, branch
from rules.files.journal import read_journal
from rules.files.saves import save_game
from rules.files.setups import read_setup
from tests.random_play import play

TWO_MOVES = """
    phase: noncombat-move
    play:
      - move: {units: {infantry: 2}, path: [russia, karelia]}
      - move: {units: {armor: 1}, path: [russia, kazakh, novosibirsk]}
"""


def panel(player):
    return player.window.table.history.panel


def click_row(player, words):
    tree = panel(player).tree
    index = tree.model().index(0, 0)
    while words not in index.data():
        index = tree.indexBelow(index)
        assert index.isValid(), f"no row with {words!r}"
    tree.scrollTo(index)
    player.click(tree.viewport().mapTo(player.window, tree.visualRect(index).center()))


def drawn(player, space, kind):
    return sum(c.count for c in player.view.picture.counters.get(space, ()) if c.silhouette == kind)


def press_key(player, key):
    QTest.keyClick(player.window.windowHandle(), key)
    player.wait()


def test_a_click_on_an_entry_shows_the_board_as_it_was_and_there_is_a_way_back(sit_down):
    player = sit_down(TWO_MOVES)
    player.press("History")
    click_row(player, "2 infantry")
    assert (drawn(player, "karelia", "infantry"), drawn(player, "novosibirsk", "armor")) == (5, 0)
    assert player.widget("Looking back · read-only: Round 1")
    click_row(player, "U.S.S.R.")  # the turn's heading
    assert drawn(player, "karelia", "infantry") == 3
    player.press("Back to the present")
    assert (drawn(player, "karelia", "infantry"), drawn(player, "novosibirsk", "armor")) == (5, 1)
    player.move("russia", "infantry", "karelia")


def test_looking_back_changes_nothing(sit_down):
    player = sit_down("turn: [uk]\nphase: noncombat-move")
    player.move("united-kingdom", "infantry", "north-sea-sz")
    player.move("india", "infantry", "persia")
    player.move("anglo-egypt-sudan", "armor", "syria-iraq")
    player.press("Undo")
    game = player.window.session.game
    state, history = game.state, list(game.history)
    player.press("History")
    player.press("One step back")
    player.press("Charts and luck")
    player.press("Close")
    player.drag("north-sea-sz", "infantry", "united-kingdom")
    for entry in ("Undo", "Redo"):
        player.menu("Edit", entry)
        assert player.toast.startswith("You are looking back")
    player.press("Back to the present")
    assert game.state is state and game.history == history
    player.press("Redo")
    assert player.units("syria-iraq", "uk")["armor"] == 1


def test_the_scrubber_and_the_keys_move_through_the_game(sit_down, qtbot):
    player = sit_down(TWO_MOVES)
    player.window.activateWindow()
    player.press("History")
    scrubber, session = panel(player).bar.scrubber, player.window.session
    at = [player.on(scrubber, QPoint(round(scrubber.x_of(moment)), 16)) for moment in range(3)]

    def rest():
        qtbot.waitUntil(lambda: not panel(player).viewer.seeking)

    player.lift(at[0])
    rest()
    assert session.moment == 0
    player.let_go(at[1])
    qtbot.waitUntil(lambda: drawn(player, "karelia", "infantry") == 5)
    rest()
    assert session.moment == 1
    panel(player).tree.follow()
    assert "2 infantry" in panel(player).tree.currentIndex().data()
    press_key(player, Qt.Key.Key_Left)
    rest()
    assert session.moment == 0
    press_key(player, Qt.Key.Key_Escape)
    assert session.past is None and player.button("Undo")


def test_playback_carries_the_counters_along_their_way(sit_down, qtbot):
    player = sit_down(TWO_MOVES)
    set_pace("Fast")
    player.press("History")
    player.press("One step back")
    timeline = panel(player).viewer.timeline
    ways = journeys(timeline.position_at(1), timeline.position_at(2))
    assert list(ways) == [("russia", "kazakh", "novosibirsk")]
    player.press("Play")
    qtbot.waitUntil(lambda: bool(player.visible(March)))
    assert (drawn(player, "russia", "armor"), drawn(player, "novosibirsk", "armor")) == (1, 0)
    qtbot.waitUntil(lambda: not panel(player).viewer.playing)
    assert (drawn(player, "russia", "armor"), drawn(player, "novosibirsk", "armor")) == (1, 1)
    assert not player.visible(March) and player.window.session.past is None


def test_the_speed_is_chosen_from_a_menu_and_remembered(sit_down):
    player = sit_down(TWO_MOVES)
    assert pace() == 1
    player.press("History")
    player.press("Speed")
    player.choose("None")
    assert pace() == 0


def test_a_branch_leaves_the_old_game_as_it_was(sit_down):
    player = sit_down(TWO_MOVES)
    player.move("russia", "infantry", "caucasus")
    old, journal = player.window.session.game, player.window.autosave.path
    state = old.state
    player.press("History")
    click_row(player, "2 infantry")
    player.press("Branch here")
    player.press("Begin the branch")
    assert player.units("russia", "ussr")["armor"] == 2
    player.move("russia", "armor", "karelia")
    assert player.window.autosave.path != journal
    assert old.state is state and read_journal(journal).state == state


def test_opening_a_save_offers_to_replay_the_other_sides_turn(
    sit_down, qtbot, tmp_path, monkeypatch
):
    game = read_setup("""
        base: classic
        phase: noncombat-move
        play:
          - end: turn
          - end: phase
          - end: phase
          - end: phase
          - end: phase
          - move: {units: {infantry: 1}, path: [germany, eastern-europe]}
          - end: turn
    """)
    save_game(game, tmp_path / "post.bridgehead")
    set_pace("None")
    monkeypatch.setattr(viewer, "QUICKEST", 0)
    player, seen = sit_down(), []
    session = player.window.session
    player.window.documents.open(tmp_path / "post.bridgehead")
    player.wait()
    assert "Since the Allies last moved" in player.reads()
    assert "Round 1, Germany: 1 move and no battles." in player.reads()
    session.shown_changed.connect(lambda: seen.append(session.shown.state.turn))
    player.press("Replay it")
    qtbot.waitUntil(lambda: not panel(player).isVisible())
    assert set(seen[:-1]) == {("germany",)} and seen[-1] == ("uk",)
    assert player.state == game.state and not player.window.findChildren(March)


GERMANY_ATTACKS = """
    base: classic
    turn: [germany]
    phase: combat-move
    units: {caucasus: {ussr: {infantry: 0}}}
    play:
      - move: {units: {infantry: 1}, path: [ukraine, caucasus]}
      - end: turn
"""


def received(player, game, folder):
    save_game(game, folder / "post.bridgehead")
    player.window.documents.open(folder / "post.bridgehead")
    player.wait()
    return player.reads()


def test_the_offer_tells_of_captures_new_dice_and_a_reopened_turn(sit_down, tmp_path):
    player = sit_down()
    game = read_setup(GERMANY_ATTACKS)
    offer = received(player, branch(game, len(game.history)), tmp_path)
    assert "Took Caucasus." in offer and "with new dice" in offer
    player.press("Skip")
    player.press("Undo")
    player.press("Redo")
    player.press("Undo")
    assert sum("Germany was reopened" in line for line in player.history()) == 1


def test_a_finished_game_offers_its_last_turn_and_then_the_result(
    sit_down, tmp_path, monkeypatch, qtbot
):
    player, game = sit_down(), read_setup(GERMANY_ATTACKS)
    game.push(Concede("allies"))
    assert "That ended the game." in received(player, game, tmp_path)
    player.press("See the result")
    assert "THE WAR ENDS IN ROUND 1" in player.reads()
    set_pace("None")
    monkeypatch.setattr(viewer, "QUICKEST", 0)
    received(player, game, tmp_path)
    player.press("Replay it")
    qtbot.waitUntil(lambda: "THE WAR ENDS IN ROUND 1" in player.reads())


def test_dice_follow_what_they_needed_and_stay_in_their_row(qapp):
    dice = (*[Die(2, 1)] * 9, Die(2, 3))
    places = _places(Event("fired", "", dice=dice, typed=True), 120)
    assert [part for _, part in places] == ["typed in", "at 1", *dice[:9], "at 3", dice[9]]
    assert all(place.right() <= 120 for place, _ in places)


def test_every_event_of_a_game_is_in_exactly_one_turn():
    game = read_setup("base: classic\nseed: 2\nrules: [club.bidding]")
    play(game, Random(2), 1)
    timeline = Timeline(game)
    lines = {turn: lines_of(game, timeline, turn) for turn in timeline.turns}
    events = [e for entry in game.history for e in entry.events if e.kind not in ("turn", "phase")]
    assert [line.event for turn in lines for line in lines[turn] if line.event] == events
    for turn in lines:
        incomes = (n.event for n in lines[turn] if n.event and n.event.kind == "income")
        assert all(event.power in turn.powers for event in incomes)


def test_a_roll_is_undone_only_by_agreement_and_the_history_keeps_it(sit_down):
    player = sit_down()
    player.click(player.on(player.widget("Allow undo past"), QPoint(9, 9)))
    player.press("New game")
    player.press("Buy no units")
    player.move("caucasus", "infantry", "ukraine")
    player.press("Begin combat")
    before = player.state
    player.press("Fight round by round")
    player.press("Undo")
    assert player.state == before
    player.press("Undo")
    assert player.history()[0].startswith("A roll was undone. Soviet attack")
    assert panel(player).tree.model().index(0, 0).data(LINE).aside == "1 roll undone"


def test_the_charts_are_read_off_and_exported(sit_down, tmp_path):
    player = sit_down("""
        players: {ussr: "=1+1", uk: "007", germany: "Zoë, B"}
        phase: combat-move
        units: {ukraine: {germany: {infantry: 1}}}
        play:
          - move: {units: {infantry: 3}, path: [caucasus, ukraine]}
          - end: phase
          - dice: [1, 6, 6, 6]
          - fight: ukraine
    """)
    player.menu("View", "Charts")
    assert "Round 1 so far: U.S.S.R. 27, Germany 29" in player.widget("Chart of").accessibleName()
    player.press("Territories")
    chart = player.widget("Chart of territories")
    player.hover(player.on(chart, QPoint(50, 100)))
    assert "At the start: U.S.S.R. 8," in chart.accessibleName()
    assert player.widget("Luck of U.S.S.R.: 1 hit from 3 dice, 0.5 expected")
    player.press("Export as CSV")
    dialog = next(d for d in player.window.findChildren(QFileDialog) if d.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "war"))
    dialog.accept()
    with (tmp_path / "war.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["player"] for row in rows[:3]] == ["'=1+1", "Zoë, B", "'007"]
    wanted = ("round", "income", "dice", "hits", "expected_hits")
    assert [rows[6][key] for key in wanted] == ["1", "29", "1", "0", "0.33"]


@pytest.mark.parametrize(
    "patch",
    [
        Patch({"turn": 5}),
        Patch({"nonsense": 1}),
        Patch({"phase": "tea"}),
        Patch(keys={"owners": {"atlantis": "uk"}}),
    ],
)
def test_a_damaged_past_gets_a_message_and_the_game_goes_on(sit_down, patch):
    player = sit_down(TWO_MOVES)
    history = player.window.session.game.history
    history[-1] = replace(history[-1], back=patch, rolled=True)
    player.press("History")
    if not player.sheet:
        player.press("One step back")
    assert "history is damaged" in player.toast + player.reads()
    assert player.window.session.past is None
