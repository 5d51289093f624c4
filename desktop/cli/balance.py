"""`bridgehead balance`: the computer plays itself, with some change and without it."""

import json
import os
import sys
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from desktop.cli.common import json_option, say
from rules.computer.limits import MOST_BID, MOST_GAMES, MOST_ROUNDS
from rules.files.errors import FileProblem

if TYPE_CHECKING:
    from rules.computer.bouts import Bout, Terms
    from rules.computer.findings import Findings
    from rules.engine.game import Game
    from rules.engine.hooks import Rule


def _open(source: str, rules: Sequence[str], more: Sequence["Rule"]) -> "Game":
    from rules.files.sources import open_source

    return open_source(source, [*rules, *more])


def _rival(source: str, rules: Sequence[str]) -> str | None:
    """What a source is compared with, unless the player says."""
    from rules.files.sources import open_with_path

    if rules:
        return source
    game, saved = open_with_path(source)
    return None if saved or game.history or game.rules.board.own else game.rules.edition


def _play(games: Sequence["Game"], terms: "Terms", count: int) -> list[list["Bout"]]:
    from rules.computer.study import run

    bouts: list[list[Bout]] = [[] for _ in games]
    total, live = count * len(games), sys.stderr.isatty()
    try:
        for done, (arm, bout) in enumerate(run(games, terms, count), 1):
            bouts[arm].append(bout)
            if live or done * 10 // total > (done - 1) * 10 // total:
                text = "\r" * live + f"Played {done} of {total}"
                click.echo(text, err=True, nl=not live or done == total)
    except KeyboardInterrupt:
        raise FileProblem("\n" * live + "The study was stopped.") from None
    return [sorted(arm, key=lambda bout: bout.seed) for arm in bouts]


def _facts(found: "Findings", bouts: Sequence["Bout"]) -> dict[str, Any]:
    from msgspec import to_builtins

    wins = [bout.winner for bout in bouts]
    head = {
        "games": len(wins),
        "axis_wins": wins.count("axis"),
        "allied_wins": wins.count("allies"),
    }
    results = [{"seed": b.seed, "winner": b.winner, "rounds": b.rounds} for b in bouts]
    return {**head, **to_builtins(found), "results": results}


def _lines(found: "Findings") -> list[str]:
    rows = [
        (f"{side.title()} win", f"{rate.wins}, or {rate.text}")
        for side, rate in found.rates.items()
    ]
    rows += [("Unfinished", str(found.unfinished)), ("Length", f"{found.rounds:.1f} rounds")]
    for side, incomes in found.incomes.items():
        figures = " ".join(f"{ipcs:.0f}" for ipcs in incomes)
        rows.append((f"{side.title()} income", f"by round: {figures}"))
    uses = [f"  {use.title}: {use.text(found.games)}" for use in found.uses.values()]
    return [*(f"  {name:<14} {text}" for name, text in rows), *uses]


@click.command("balance")
@click.argument("source")
@click.option("--rule", "rules", multiple=True, metavar="ID", help="A rule to study. May repeat.")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), required=True, help="For each way.")
@click.option("--seed", type=click.IntRange(0, 2**62), default=1, help="Of the first game: 1.")
@click.option("--bid", type=click.IntRange(0, MOST_BID), help="What the Axis is given.")
@click.option("--level", type=click.Choice(["quick", "steady", "strong"], False), default="quick")
@click.option("--rounds", type=click.IntRange(1, MOST_ROUNDS), default=30, help="At most: 30.")
@click.option("--against", metavar="SOURCE", help="Compare with this set-up instead.")
@click.option("--alone", is_flag=True, help="Compare with nothing.")
@click.option("--save", metavar="FILE", help="Also write the first game, to be watched.")
@json_option
def balance_command(
    source: str,
    rules: tuple[str, ...],
    games: int,
    against: str | None,
    alone: bool,
    save: str | None,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Measure a rule or a set-up in computer games."""
    from msgspec import to_builtins

    from rules.computer.bouts import Terms, playing_again
    from rules.computer.findings import ARMS, CAVEAT, findings, small_print, verdict
    from rules.computer.starts import starts
    from rules.engine.words import counted
    from rules.files.saves import save_game

    if alone and against:
        raise click.UsageError("Give --alone or --against, not both.")
    terms, openers = Terms(**chosen), [partial(_open, source, rules)]
    if not alone and (rival := against or _rival(source, rules)):
        openers.append(partial(_open, rival, ()))
    arms = starts(openers, terms.bid)
    if save is not None:
        if os.path.realpath(save) in map(os.path.realpath, filter(None, (source, against))):
            raise FileProblem(f"{save} is being studied: save the game under another name.")
        *_, first = playing_again(arms[0], terms)
        save_game(first, save)
    bouts = _play(arms, terms, games)
    found = [findings(game.rules, arm) for game, arm in zip(arms, bouts, strict=True)]
    effect = verdict(*found) if found[1:] else None
    if as_json:
        facts = [_facts(*arm) for arm in zip(found, bouts, strict=True)]
        more = {"terms": to_builtins(terms), "verdict": effect, "caveat": CAVEAT}
        say(json.dumps({**facts[0], **more, "without": (*facts, None)[1]}, indent=2))
        return
    lines: list[str] = []
    for name, each in zip(ARMS, found, strict=False):
        lines += [f"{name}: " * bool(effect) + counted(games, "game"), *_lines(each), ""]
    say("\n".join([*lines, *filter(None, [effect]), *small_print(found, terms)]))
