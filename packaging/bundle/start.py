"""What a bundle runs: the window, a command, or one of their further processes."""

import os
import sys

from desktop.cli import main
from rules.files.home import home

# A bundle has no pip, so plugins go in a folder. It comes last, and can't shadow our own code.
sys.path.append(str(home() / "plugins"))

if sys.stderr is None:  # Windows gives a program with no console nowhere to print
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115

if {"--multiprocessing-fork", "-c"} & set(sys.argv):  # the import is slow, and seldom needed
    from multiprocessing import freeze_support

    freeze_support()

main(prog_name="bridgehead")
