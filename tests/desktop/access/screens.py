"""A walk through every screen of the program."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from desktop.designer.removal import offer_to_remove
from desktop.faults.response import Response
from desktop.faults.traces import Trace
from desktop.faults.trail import Trail
from rules.files.setups import read_setup
from rules.files.triplea.report import GameReport, Report

GAME = """
base: classic
turn: [germany]
rules: [tmi.paratroopers]
"""


def screens(player):
    """Gives each screen's name while it is on show."""
    window = player.window

    def card(name, menu, entry):
        player.menu(menu, entry)
        yield name
        window.sheets.close()

    yield "start"
    yield from card("import", "File", "Import a TripleA Map")
    games = [GameReport(name, "x.yaml", *[["A line: and its detail."]] * 4) for name in "AB"]
    window.importer.show_report(Report("A map", games, ["c.xml: It is torn."]), Path("boards"))
    yield "import-report"
    window.sheets.close()
    offer_to_remove(window.sheets, print, Path("raid.yaml"), "Raid on London")
    yield "delete"
    window.sheets.close()
    player.press("House rules")
    yield "picker"
    player.press("Balance")
    yield "study"
    window.sheets.close()
    player.press("Write a rule")
    yield "rule-form"
    window.sheets.close()
    game = read_setup(GAME)
    game.load_dice([], 2)
    window.play(game)
    player.wait()
    player.set("Buy infantry", 2)
    yield "purchase"
    Response(window, Trail(window)).to(Trace("KeyError", "'snow'"), None, new=True)
    yield "fault"
    player.press("Carry on")
    player.press("Suggest")
    yield "suggestion"
    player.press("Ignore")
    window.session.name_players({}, {"germany": "strong"})
    player.press("Pause")
    yield "computer"
    window.session.name_players({}, {})
    player.press("Research")
    yield "research"
    window.sheets.close()
    yield from card("rules", "Help", "Rules of the Game")
    yield from card("keys", "Help", "Keys")
    yield from card("controls", "Help", "How to Play")
    yield from card("settings", "View", "Settings")
    yield from card("in-force", "Game", "Rules in Force")
    yield from card("players", "Game", "Players")
    player.press("Next")
    player.view.zoom_to(["karelia", "germany"])
    player.move("eastern-europe", "infantry", "karelia")
    player.move("ukraine", "armor", "karelia")
    player.click(player.counter("ukraine", "infantry"))
    yield "moving"
    player.press("Losses and retreat")
    player.press("Threats")
    yield "odds"
    player.press("Threats")
    player.press("What if")
    for fold in ("Landing", "Technologies", "Following attack", "Losses and retreat"):
        player.press(fold)
    yield "what-if"
    player.press("Back to the game")
    player.press("Begin combat")
    yield "battle"
    window.session.use_real_dice(True)
    player.press("Fight round by round")
    yield "real-dice"
    player.press("Let the program roll")
    yield "decision"
    while player.state.phase != "place":
        window.table.side.go_on()
        player.wait()
    yield "placing"
    player.press("History")
    player.press("One step back")
    yield "history"
    yield from card("charts", "View", "Charts")
    player.press("History")
    player.menu("File", "Export")
    yield "export"
    QApplication.activeModalWidget().close()
    player.menu("Game", "Concede")
    player.press("Concede for")
    yield "victory"
    window.sheets.close()
    window.offer_to_design()
    player.wait()
    yield "starts"
    player.press("Classic")
    window.designer.draft.select(["germany"])
    for tab in ("Spaces", "Powers", "Tech", "Turn", "Units", "Victory", "Rules", "Notes", "Board"):
        player.press(tab)
        yield f"designer-{tab.lower()}"
