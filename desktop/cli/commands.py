"""The commands. Each imports what it needs, so that only drawing waits for Qt."""

import gc
import json
import os
import sys
from typing import Any

import click

from desktop.cli import screen
from desktop.cli.balance import balance_command
from desktop.cli.common import fail, json_option, rule_option, say
from desktop.cli.odds import odds_command
from desktop.cli.snapshot import snapshot
from rules.files.errors import FileProblem

_HELP = ["-h", "--help"]


class _Commands(click.Group):
    """With no command named, the arguments are the window's."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in (*self.commands, *_HELP, "--version"):
            args = ["open", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FileProblem as problem:
            fail(str(problem))


@click.group(
    "bridgehead",
    cls=_Commands,
    context_settings={"help_option_names": _HELP},
    subcommand_metavar="[SOURCE] | COMMAND [ARGS]...",
)
@click.version_option(package_name="bridgehead", message="Bridgehead %(version)s")
def main() -> None:
    """A desktop table for Axis & Allies.

    With no command, `bridgehead [SOURCE] [--rule ID]` opens the window. SOURCE is a built-in
    set-up such as classic, a set-up file, or a saved game.
    """


@main.command("worker", hidden=True)
def worker() -> None:
    """The window's own second process."""
    from desktop.controller.jobs import serve

    serve()


@main.command("open")
@click.argument("source", required=False)
@rule_option
@click.option("--in-window", is_flag=True, help="Open a file as File > Open does, errors and all.")
def open_window(source: str | None, rules: tuple[str, ...], in_window: bool) -> None:
    """Open the window. The word `open` may be left out."""
    gc.disable()  # until the window is open: starting makes much that lasts, and little garbage
    click.get_current_context().call_on_close(gc.enable)
    from rules.files.sources import open_with_path

    if in_window and rules:
        raise click.UsageError("Give --in-window or --rule, not both.")
    source, handed = (None, source) if in_window else (source, None)
    if source is None and rules:
        source = "classic"
    game, save = (None, None) if source is None else open_with_path(source, rules)
    if obstacle := screen.obstacle():
        fail(obstacle)
    screen.load_qt()
    from desktop.app import run

    sys.exit(run(game, save, handed))


@main.command()
@click.argument("source")
@rule_option
@json_option
@click.option("--save", metavar="FILE", help="Also write the position as a saved game.")
def show(source: str, rules: tuple[str, ...], as_json: bool, save: str | None) -> None:
    """Print the position, after any playing steps."""
    from desktop.cli.report import report
    from rules.files.facts import summary
    from rules.files.sources import open_with_path

    game, saved_game = open_with_path(source, rules)
    if save is not None:
        from rules.files.saves import save_game

        if not saved_game and os.path.realpath(save) == os.path.realpath(source):
            fail(f"{save} is the set-up itself: save the game under another name.")
        save_game(game, save)
    say(json.dumps(summary(game.position), indent=2) if as_json else report(game))


@main.command("rules")
@json_option
@click.option(
    "--edition",
    type=click.Choice(["classic", "europe", "pacific", "europe-pacific"], case_sensitive=False),
    help="Say which are offered in this edition, and why the others are not.",
)
def list_rules(as_json: bool, edition: str | None) -> None:
    """List the optional rules."""
    from desktop.cli.report import rule_list
    from rules.files.own_rules import whole_shelf
    from rules.optional.reference import entries

    shelf = whole_shelf()
    found = entries(shelf.rules)
    say(json.dumps(found, indent=2) if as_json else rule_list(found, edition))
    for problem in shelf.problems:
        say(problem, err=True)


@main.command()
@click.argument("file")
def check(file: str) -> None:
    """Report every problem of a set-up, rule file, saved game or board."""
    from rules.files.checking import problems, verdict

    if found := problems(file):
        fail("\n".join(found))
    say("\n".join(verdict(file)))


@main.command("import-triplea")
@click.argument("path")
@click.option("-o", "--output", metavar="DIR", required=True, help="A new or empty folder.")
def import_map(path: str, output: str) -> None:
    """Turn a TripleA map's folder or zip into a board with set-ups."""
    from desktop.cli.import_triplea import import_triplea

    say(import_triplea(path, output))


@main.command()
@click.argument("report")
def replay(report: str) -> None:
    """Do again what led to the error in a report."""
    from desktop.cli.replay import replay_report

    text, failed = replay_report(report)
    say(text)
    sys.exit(int(failed))


main.add_command(snapshot)
main.add_command(odds_command)
main.add_command(balance_command)
