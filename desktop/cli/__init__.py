"""The command line. docs/command-line.md describes it."""

from desktop.cli.commands import main

__all__ = ["main"]
