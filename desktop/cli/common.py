"""What the commands share: their usual options, and how they print."""

import io
import re
import sys
from typing import NoReturn

import click

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def say(text: str, err: bool = False) -> None:
    """Print text from a file, which must not be able to drive the terminal."""
    stream = sys.stderr if err else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")
    click.echo(_CONTROLS.sub("?", text), err=err)


def fail(message: str) -> NoReturn:
    say(message, err=True)
    sys.exit(1)


rule_option = click.option(
    "--rule", "rules", multiple=True, metavar="ID", help="Turn on an optional rule. May repeat."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
