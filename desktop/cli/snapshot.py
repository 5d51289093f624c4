"""`bridgehead snapshot`: everything that the export dialog does, with no screen."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from desktop.cli.screen import load_qt
from desktop.export.sizes import DEFAULT_WIDTH, MAX_WIDTH, MIN_REGION, MIN_WIDTH, PAPERS
from rules.files.errors import FileProblem

if TYPE_CHECKING:
    from desktop.export.options import Area
    from rules.engine.game import Game
    from rules.files.names import Names

EXTRAS = {
    "round": "Show the round and phase.",
    "legend": "Add a legend.",
    "income": "Add the table of income, cash and forces.",
    "rules": "List the rules in force.",
    "arrows": "Draw the turn's moves.",
}


def _extras(command: Any) -> Any:
    for name, text in reversed(EXTRAS.items()):
        command = click.option(f"--{name}", is_flag=True, help=text)(command)
    return command


def _region(ctx: click.Context, option: click.Parameter, text: str | None) -> "Area | None":
    if text is None:
        return None
    if not (found := re.fullmatch(r"\s*(-?\d{1,6})" + r"\s*,\s*(\d{1,6})" * 3 + r"\s*", text)):
        raise click.BadParameter("give four whole numbers, as in 1000,200,1200,800.")
    left, top, width, height = map(int, found.groups())
    if min(width, height) < MIN_REGION:
        raise click.BadParameter(f"a region is at least {MIN_REGION} wide and high.")
    return left, top, width, height


@click.command()
@click.argument("source")
@click.option(
    "-o", "--output", metavar="FILE", required=True, help="A .png, .jpg, .svg or .pdf to write."
)
@click.option(
    "--width",
    metavar="PX",
    type=click.IntRange(MIN_WIDTH, MAX_WIDTH),
    default=DEFAULT_WIDTH,
    show_default=True,
    help="The picture's width in pixels.",
)
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), help="For a PDF.")
@click.option("--region", metavar="X,Y,W,H", callback=_region, help="A part, in board pixels.")
@click.option("--around", metavar="SPACE", multiple=True, help="The part around it. May repeat.")
@click.option("--turn", metavar="ROUND[:POWER]", help="After that round or turn, or at `start`.")
@click.option("--title", default="", help="A heading.")
@_extras
@click.option("--full", is_flag=True, help="All five of those, and the game's title.")
@click.option("--light", is_flag=True, help="Light colours, for printing.")
@click.option("--sheets", is_flag=True, help="Every power's set-up sheet, as a PDF.")
@click.option("--sheet", metavar="POWER", help="One power's set-up sheet.")
@click.option("--whole-game", is_flag=True, help="A PDF with a page for each turn.")
@click.option(
    "--rule", "house", multiple=True, metavar="ID", help="Turn on an optional rule. May repeat."
)
def snapshot(source: str, output: str, **asked: Any) -> None:
    """Export the board, set-up sheets or a whole game. Needs no screen."""
    from msgspec.structs import replace

    from desktop.export.options import Options
    from desktop.system_libraries import missing_libraries_message
    from rules.files.names import BoardNames
    from rules.files.sources import open_source

    _check_usage(output, asked)
    sheets = asked["sheets"] or asked["sheet"] is not None
    game = open_source(source, asked["house"])
    names = BoardNames(game.position.board)
    options = Options(
        subject="sheets" if sheets else "game" if asked["whole_game"] else "board",
        width=asked["width"],
        paper=asked["paper"] or ("A4" if sheets else None),
        area=asked["region"],
        moment=None if asked["turn"] is None else _moment(game, asked["turn"], names.powers),
        power=None if asked["sheet"] is None else _named(asked["sheet"], names.powers),
        title=asked["title"] or (game.title if asked["full"] or sheets else ""),
        light=asked["light"],
        **{name: asked[name] or asked["full"] for name in EXTRAS},
    ).for_file(output)
    if os.path.realpath(output) == os.path.realpath(source):
        raise FileProblem(f"{output} is the game itself: export it under another name.")
    spaces = [_named(space, names.spaces) for space in asked["around"]]
    if missing := missing_libraries_message("offscreen"):
        raise FileProblem(missing)
    load_qt()
    from PySide6.QtGui import QGuiApplication

    from desktop.export.snapshot import area_around, export

    # Named, so that it lives until the picture is drawn.
    _app = QGuiApplication.instance() or QGuiApplication(["bridgehead", "-platform", "offscreen"])
    if spaces:
        options = replace(options, area=area_around(game.position.board, spaces))
    export(game, options, Path(output))
    click.echo(f"Wrote {click.format_filename(output)}")


def _check_usage(output: str, asked: dict[str, Any]) -> None:
    for rivals in (
        ("sheets", "sheet", "whole_game"),
        ("sheets", "sheet", "region", "around"),
        ("whole_game", "turn"),
    ):
        if len(given := [f"--{name.replace('_', '-')}" for name in rivals if asked[name]]) > 1:
            raise click.UsageError(f"{given[0]} and {given[1]} don't go together.")
    if asked["paper"] and not output.lower().endswith(".pdf"):
        raise click.UsageError("--paper is for a PDF.")


def _named(text: str, names: "Names") -> str:
    from rules.files.document import Node

    if found := names.get(Node("", 0, text)):
        return found
    raise FileProblem(f"Unknown {names.sort} {text[:60]!r}.{names.hint(text.replace(':', ' '))}")


def _moment(game: "Game", text: str, powers: "Names") -> int:
    from rules.engine.timeline import Timeline

    if text.strip().lower() == "start":
        return 0
    if not (found := re.fullmatch(r"\s*(\d{1,6})\s*(?::(.+))?", text)):
        raise click.UsageError("--turn takes start, a round, or ROUND:POWER ")
    power, rounds = found[2] and _named(found[2], powers), Timeline(game).rounds
    turns = [turn for turn in rounds.get(int(found[1]), ()) if not power or power in turn.powers]
    if not turns:
        last = rounds[max(rounds)][-1]
        raise FileProblem(
            f"This game has no turn {text.strip()}. Its history runs from round {min(rounds)} "
            f"to {last.round}:{last.powers[0]}."
        )
    return turns[-1].end
