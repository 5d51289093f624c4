"""Odds in the window, from a real worker process. The figures are worked out by hand."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from desktop.odds.cards import OddsCard, OddsLine
from desktop.odds.wording import percent
from rules.files.setups import read_setup

# One on one, hitting with chances a and d, the attacker wins a(1-d) / (1 - (1-a)(1-d)):
# infantry against infantry 25%, armor against infantry 50%.
FRONT = """
turn: [ussr]
phase: combat-move
units:
  ukraine: {germany: {infantry: 1}}
  caucasus: {ussr: {infantry: 1}}
  russia: {ussr: {armor: 1, bomber: 1}}
  karelia: {ussr: {fighter: 1}}
  eastern-europe: {germany: {factory: 1}}
"""


class Reader:
    def __init__(self, player, qtbot):
        self.player, self._qtbot, self.table = player, qtbot, player.window.table

    def open(self, setup, base="classic", dice=None):
        game = read_setup(f"base: {base}\n{setup}")
        if dice:
            game.load_dice(*dice)
        self.player.window.play(game)
        self.player.wait()

    def settle(self):
        self._qtbot.waitUntil(lambda: not self.table.worker.busy, timeout=60_000)

    def shown(self):
        chips = self.table.odds.layer.chips.items()
        return {key: f"{c.face.figure} {c.face.aside}".strip() for key, c in chips}

    def chips(self):
        self.settle()
        return self.shown()

    def card(self, kind=OddsCard):
        self.settle()
        return self.player.widget("Odds", kind).accessibleName()


@pytest.fixture
def odds(sit_down, worker, qtbot):
    return Reader(sit_down(FRONT), qtbot)


def test_the_arrow_carries_the_odds_and_each_attack_keeps_its_chip(odds):
    player = odds.player
    player.view.zoom_to(["russia", "eastern-europe", "caucasus"])
    player.lift(player.counter("russia", "armor"))
    player.hover(player.space("ukraine"))
    assert odds.shown() == {"live": "···"}  # the drag has not waited
    assert odds.chips() == {"live": "50%"}
    player.hover(player.space("karelia"))
    assert odds.shown() == {}
    player.let_go(player.space("ukraine"))
    assert odds.chips() == {"attack ukraine": "50%"}
    assert "Win 50.0%, Draw 25.0%, Lose 25.0%" in odds.card()
    assert "Expected loss 2.5 vs 2." in odds.card()  # half of 5, and 3/4 of 3

    # With the infantry too, a round hits with 7/12, and otherwise the infantry dies with 1/3:
    # (7/12 + 5/36 * 1/2) / (1 - 5/18) = 47/52.
    player.lift(player.counter("caucasus", "infantry"))
    player.hover(player.space("ukraine"))
    assert odds.chips()["live"] == "90%" and "90% to capture" in odds.card()
    QTest.keyClick(player.view, Qt.Key.Key_Escape)
    player.let_go(player.space("ukraine"))
    assert "50% to capture" in odds.card()
    player.move("caucasus", "infantry", "ukraine")
    player.press("Losses and retreat")
    player.press("Order of loss, attacker: armor")  # which leaves the infantry's 1/4: 89/104
    assert "Win 85.6%" in odds.card()
    player.set("Retreat at", 1)  # 7/12 / (13/18) = 21/26
    assert "Win 80.8%" in odds.card() and "Retreat 19.2%" in odds.card()
    player.set("Retreat at", 1)

    player.window.session.undo()
    assert odds.shown() == {"attack ukraine": "···"}  # never the figure of another position
    player.press("History")
    player.press("One step back")
    assert odds.chips() == {}
    player.press("History")
    assert odds.chips() == {"attack ukraine": "50%"}

    player.move("russia", "bomber", "eastern-europe")
    assert odds.chips()["attack eastern-europe raid"] == "3.5 IPCs"
    player.window.session.undo()
    player.window.session.undo()
    player.move("karelia", "fighter", "ukraine")
    assert odds.chips() == {"attack ukraine": "0% wins 50%"}

    # In the battle, once the infantry has fallen, the armor's chance is what is left.
    odds.open(FRONT, dice=([6, 6, 1], 6))
    player.move("russia", "armor", "ukraine")
    player.move("caucasus", "infantry", "ukraine")
    player.press("Begin combat")
    assert "90% to capture" in odds.card()
    player.press("Fight round by round")
    while player.state.steps[0].name != "retreat":
        odds.table.side.go_on()
        player.wait()
    assert "50% to capture" in odds.card(OddsLine)


def test_the_calculator_is_filled_by_clicks_and_steppers(odds):
    player, before = odds.player, odds.player.state
    player.press("What if")
    player.click(player.space("ukraine"))
    player.click(player.space("caucasus"))
    assert "25% to capture" in odds.card()
    player.click(player.space("germany"))
    assert "no units that could join" in player.toast
    player.click(player.space("caucasus"))
    player.set("Attacker's armor", "+")
    assert "50% to capture" in odds.card()
    player.press("Landing or raid")
    player.set("Bombarding ships", 1)  # its 2/3 leaves the armor one shot to survive
    assert "61% to capture" in odds.card()  # 2/3 * 2/3 + 1/3 * 1/2
    player.set("Bombarding ships", 1)
    player.press("Following attack")
    player.set("Following's infantry", "+")  # 1/2, a draw's 1/4, and a quarter of the rest
    assert "81% to capture" in odds.card()
    player.press("Clear")
    player.set("Attacker's infantry", "+")
    player.set("Defender's fighters", "+")
    player.press("Technologies")
    assert "Win 7.7%" in odds.card()  # 1/13
    player.click(player.on(player.widget("Defender has Jet"), QPoint(8, 10)))
    assert "Win 3.2%" in odds.card()  # 1/31
    QTest.keyClick(player.view, Qt.Key.Key_Escape)
    player.wait()
    assert "Plan your attacks" in player.reads() and player.state is before


def test_threats_then_another_edition_and_a_worker_that_dies(odds):
    player = odds.player
    empty = ("germany", "southern-europe", "western-europe", "central-mediterranean-sz")
    odds.open(FRONT + "".join(f"  {space}: {{}}\n" for space in (*empty, "finland-norway")))
    player.press("Threats")
    assert odds.chips()["threat caucasus"].startswith("25%")
    assert player.widget("Threat to Caucasus: 25%, from Germany with 1 infantry")
    player.press("Threats")
    assert odds.shown() == {}

    odds.open("round: 2", "europe")
    player.press("What if")
    player.set("Attacker's infantry", "+")
    odds.table.worker.process.kill()
    player.set("Defender's infantry", "+")
    assert "25% to capture" in odds.card()

    process = odds.table.worker.process
    player.window.close()
    assert process.state() == process.ProcessState.NotRunning


def test_only_a_certainty_is_none_or_all():
    assert [percent(p) for p in (0, 0.004, 0.5, 0.996, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize("by_rounds", [False, True])
def test_the_battle_is_fought_as_it_was_planned(sit_down, by_rounds):
    game = read_setup(f"base: classic\n{FRONT}")
    game.load_dice([6, 6, 1], 6)  # one attacker falls, and then nobody ever hits
    player = sit_down(FRONT)
    player.window.play(game)
    player.wait()
    player.move("caucasus", "infantry", "ukraine")
    player.move("karelia", "fighter", "ukraine")
    player.press("Losses and retreat")
    player.press("Order of loss, attacker: fighters")
    player.set("Retreat at", 1)
    player.press("Begin combat")
    if by_rounds:
        player.press("Fight round by round")
        player.press("Remove casualties")
        player.press("Retreat to Caucasus")
    else:
        player.press("Fight as planned")
    assert not player.state.battle and player.units("caucasus", "ussr") == {"infantry": 1}
    assert not player.units("ukraine", "ussr")


def test_tactics_are_left_behind_with_their_game(sit_down):
    player = sit_down(FRONT)
    player.move("caucasus", "infantry", "ukraine")
    player.move("karelia", "fighter", "ukraine")
    player.press("Losses and retreat")
    player.set("Retreat at", 1)
    player.window.play(player.window.session.game.copy())
    player.wait()
    player.press("Begin combat")
    assert player.button("Fight to the end")


def test_the_calculator_never_takes_the_attackers_for_a_garrison(sit_down):
    player = sit_down("rules: [tmi.neutrals-military]\nturn: [germany]\nphase: combat-move")
    player.move("western-europe", "infantry", "spain")
    player.press("What if")
    assert "set them by hand" in player.toast
    assert not player.window.table.odds.calculating.sketch.question().defend
