"""Every command of an installed program, run in an empty folder with an empty home."""

import json
import os
import re
import runpy
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

import click

HERE = Path(__file__).parent
TESTS = HERE.parents[1] / "tests"
PROBE = "trial.probe"

# Each command line, and a pattern for what it prints. A new command needs a line here.
USES = {
    "--version": r"Bridgehead \d",
    "rules": rf"(?s)club\.low-luck.*{PROBE}",
    "show europe-pacific --save game.bridgehead": "Germany",
    "check game.bridgehead": "no problems",
    "snapshot classic --width 600 -o board.png": "",
    "snapshot europe --width 600 -o board.jpg": "",
    "snapshot pacific --width 600 -o board.svg": "",
    "snapshot game.bridgehead --width 600 -o board.pdf": "",
    "odds --attack armor --defend inf": r"\b50(\.0+)?%",  # 1/2 × 2/3 in 2/3
    f"balance classic --rule {PROBE} --games 1 --rounds 1": "Played 2 of 2",
    "import-triplea toy -o shores": "",
    "snapshot shores/setups/two-shores.yaml --width 600 -o shores.png": "",
    "replay samples/report-3.bridgehead": "It did not happen again",
    f"open classic --rule {PROBE}": "The window works",
}
SIGNATURES = {"png": b"\x89PNG", "jpg": b"\xff\xd8", "svg": b"<svg", "pdf": b"%PDF"}


class Failure(click.ClickException):
    pass


def untried(help_text: str) -> set[str]:
    listed = re.findall(r"^  ([\w-]+)", help_text.partition("Commands:")[2], re.MULTILINE)
    return set(listed) - {line.split()[0] for line in USES}


def try_out(program: Path, files: Iterable[str], folder: Path) -> None:
    """`files` are those that it must hold."""
    plugins = _lay_out(folder, files)
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
    environment.setdefault("QT_QPA_PLATFORM", "offscreen")
    # A bundle pays no heed to PYTHONPATH, and must find the plugin in the home folder.
    environment |= {"BRIDGEHEAD_HOME": str(plugins.parent), "PYTHONPATH": str(plugins)}

    def run(line: str, expected: str) -> str:
        click.echo(f"  bridgehead {line}")
        command = [str(program), *line.split()]
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, timeout=300
        )
        said = (done.stdout + done.stderr).decode(errors="replace")
        if done.returncode or "Traceback" in said or not re.search(expected, said):
            raise Failure(f"It exited with {done.returncode}, and said:\n{said}")
        return said

    if missed := untried(run("--help", "Commands:")):
        raise Failure(f"{__file__} has no use of: {', '.join(sorted(missed))}")
    for line, expected in USES.items():
        run(line, expected)
    for ending, signature in SIGNATURES.items():
        if signature not in (folder / f"board.{ending}").read_bytes()[:300]:
            raise Failure(f"board.{ending} is not what its name says.")


def _lay_out(folder: Path, files: Iterable[str]) -> Path:
    """Files to work on, and the probe as pip would install it. Returns the plugins' folder."""
    toy = runpy.run_path(str(TESTS / "desktop/importing/toy_map.py"))
    toy["as_folder"](folder / "toy", toy["files"]({"two shores": toy["GAME"]}))
    shutil.copytree(TESTS / "samples", folder / "samples")
    (folder / "shipped.json").write_text(json.dumps(list(files)))
    plugins = folder / "home/plugins"
    (about := plugins / "probe-1.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text("Name: probe\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[bridgehead.rules]\n{PROBE} = probe:Probe\n")
    shutil.copy(HERE / "probe.py", plugins)
    return plugins
