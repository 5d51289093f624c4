from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.desktop.access.typist import Typist
from tests.desktop.export.driver import Exporter

BRITAIN = """
turn: [uk]
phase: purchase
units:
  western-europe: {germany: {infantry: 1}}
  united-kingdom: {uk: {infantry: 3, fighter: 1, bomber: 1, factory: 1}}
  north-sea-sz: {uk: {transport: 1}}
  germany: {germany: {factory: 1, infantry: 1}}
"""


def test_a_whole_turn_with_a_landing(sit_down):
    player = sit_down(BRITAIN, dice=([], 1))  # every die hits
    me = Typist(player)
    me.keys("F6")
    assert me.focus == "Buy infantry"
    me.keys("2", "Right")
    assert me.focus == "Buy infantry"  # the page was made again under the keyboard
    me.keys("Ctrl+Return")
    assert (player.state.phase, me.focus) == ("combat-move", "Map")

    me.find("united k")
    me.stack("3 British Infantry")
    me.keys("Return", "-")
    assert "2 picked" in me.said
    me.find("western eu")
    assert me.said.startswith("Western Europe. Held by Germany. Can be attacked")
    me.keys("Return")

    me.find("united k")
    me.stack("1 British Fighter")
    me.keys("Return")
    me.find("north sea")
    me.keys("Space")
    assert player.window.table.hand.via == ("north-sea-sz",)
    me.find("western eu")
    me.keys("Return")

    me.find("united k")
    me.stack("1 British Bomber")
    me.keys("Return")
    me.find("germany")
    me.keys("Return")
    assert "aid" in player.choices()[1]
    me.keys("Down", "Return")
    me.keys("Ctrl+Return")
    assert player.state.phase == "combat"

    me.press("Fly the raid")
    assert player.pos.cash("germany") == 32 - 1
    me.press("Next battle")
    me.press("Fight round by round")
    me.tab_to("Pick fighters")
    me.keys("1", "Ctrl+Return")
    assert player.state.owners["western-europe"] == "uk"
    assert player.units("western-europe", "uk") == {"infantry": 2}

    me.keys("Ctrl+Return")
    assert (player.state.phase, me.focus) == ("noncombat-move", "Map")
    me.find("germany")
    me.keys("Return")
    me.find("united k")
    me.keys("Return", "Ctrl+Return", "F6")
    assert me.focus == "Tray Infantry"
    me.keys("Return", "Return", "Ctrl+Return")
    assert player.state.turn == ("japan",)
    assert player.units("united-kingdom", "uk") == {"infantry": 4, "bomber": 1, "factory": 1}
    assert player.gestures == 0


def test_arrows_reach_every_space_and_pan_while_there_is_no_focus(sit_down):
    player = sit_down("phase: combat-move")
    me, view = Typist(player), player.view
    view.zoom_to(["karelia"])
    before = view.camera.centre.x()
    me.keys("Right")
    assert view.camera.centre.x() > before and not view.keyed
    me.find("germany")
    me.keys("Right")
    assert view.keys.space == player.window.table.details.space == "eastern-europe"
    reached, ways = ["germany"], ((1, 0), (-1, 0), (0, 1), (0, -1))
    for space in reached:
        reached += {view.keys.toward(space, *way) for way in ways} - set(reached)
    assert set(reached) == set(player.pos.spaces)


def test_n_goes_round_the_lit_spaces_and_troops_take_the_ship_in_focus(sit_down):
    ships = "north-sea-sz: {uk: {transport: 1}, usa: {transport: 1}}"
    player = sit_down(f"turn: [uk]\nphase: noncombat-move\nunits: {{{ships}}}")
    me, seen = Typist(player), set()
    me.find("united k")
    me.keys("Return")
    for _ in player.lit:
        me.keys("N")
        seen.add(player.view.keys.space)
    assert seen == player.lit
    me.find("north sea")
    me.stack("1 American Transport")
    me.keys("Return")
    (ship,) = (u for u in player.pos.units("north-sea-sz") if u.owner == "usa")
    assert len(player.pos.cargo(ship)) == 2
    me.keys("Ctrl+Z")
    assert player.view.keyed and not player.pos.cargo(ship)


def test_the_history(sit_down):
    player = sit_down("phase: combat-move")
    player.move("karelia", "infantry", "ukraine")
    me = Typist(player)
    me.keys("Ctrl+L")
    me.press("One step back")
    assert player.window.session.past
    me.keys("Escape")
    assert not player.window.session.past and player.window.table.side.isVisible()


def test_the_designer(sit_down):
    player = sit_down()
    player.window.offer_to_design()
    me = Typist(player)
    me.press("Classic")
    designer = player.window.designer
    me.press("Palette Bomber")
    me.find("novosi")
    me.keys("Return", "Return", "V", "Return", "Ctrl+X")
    me.find("kazakh")
    me.keys("Return", "Ctrl+V")
    assert [u.kind for u in designer.draft.pos.units("kazakh")] == ["bomber"] * 2
    assert not designer.draft.pos.units("novosibirsk")


def test_the_export(sit_down, tmp_path):
    player = sit_down("")
    me = Typist(player)
    me.keys("Ctrl+E")
    exporter = Exporter(player.window)
    me.tab_to("Width")
    me.write("900")
    me.press("Export…")
    assert QTest.qWaitForWindowActive(QApplication.activeModalWidget())
    me.keys("Ctrl+A")
    me.write(str(tmp_path / "board.png"))
    me.keys("Return")
    exporter.wait()
    assert QImage(str(tmp_path / "board.png")).width() == 900
