"""What a reader of the manual brings to it: their own files, and words for its placeholders."""

import re
import shlex
import shutil

from rules.files.saves import save_game
from rules.files.setups import read_setup
from tests.desktop.importing import toy_map
from tests.docs.pages import ROOT, blocks

# With the option before it, where that decides what it means.
PLACEHOLDERS = {
    "-o FILE": "-o board.png",
    "-o DIR": "-o imported",
    "--save FILE": "--save saved.bridgehead",
    "--edition ID": "--edition europe",
    "--rule ID": "--rule club.low-luck",
    "SOURCE": "classic",
    "FILE": "my-setup.yaml",
    "PATH": "my_map.zip",
    "REPORT": "report.bridgehead",
    "UNITS": "'2 infantry'",
    "COMMAND": "show",
    "ARGS": "--version",
    "MORE": "--legend",
    "PX": "400",
    "N": "1",
}
_PLACEHOLDER = re.compile(rf"(?<!\S)({'|'.join(PLACEHOLDERS)})(?!\S)")
_OURS = re.compile(r"(\S*/)?bridgehead( |$)|python -m desktop |python3 packaging/run\.py( |$)")
# The same command with less to do.
SHORTER = {
    r"(bridgehead balance .*--games) \d+": r"\1 1 --rounds 1",
    r"(benchmarks\.match .*--games) \d+": r"\1 1",
    r"benchmarks\.ladder$": r"\g<0> 1",
    r"(BRIDGEHEAD_GAMES)=\d+": r"\1=1",
    r"(faults\.kills|faults\.fuzz) \d+": r"\1 12",
    r"run\.py test$": r"\g<0> tests/docs/test_pages.py",
}
TASKS = ("test", "lint", "bench", "ship")  # run.py keeps these for itself


def filled_in(line):
    """With all that is optional, and cut down if it is long."""
    line = re.sub(r"(?<![^ ])\[([^]]*)\]", r"\1", line)
    line = _PLACEHOLDER.sub(lambda found: PLACEHOLDERS[found[1]], line)
    for long, short in SHORTER.items():
        line = re.sub(long, short, line)
    return line


def arguments(line):
    """Those that Bridgehead gets, or None if the line starts something else."""
    if not (found := _OURS.match(line := filled_in(line))):
        return None
    words = shlex.split(line[found.end() :])
    return None if "run.py" in found[0] and words[:1] and words[0] in TASKS else words


def lay_out(folder):
    """The files that the pages speak of as the reader's."""
    examples = [block.text for block in blocks("yaml")]
    (folder / "my-setup.yaml").write_text(next(e for e in examples if "Raid on London" in e))
    (folder / "tigers.yaml").write_text(next(e for e in examples if "title: Tigers" in e))
    friday = read_setup("base: classic\nround: 3\nplay: [{end: turn}, {end: turn}]")
    save_game(friday, folder / "friday.bridgehead")
    toy_map.as_zip(folder / "my_map.zip", toy_map.files({"my game": toy_map.GAME}))
    shutil.copy(ROOT / "tests/samples/report-3.bridgehead", folder / "report.bridgehead")
    shutil.copytree(ROOT / "docs/skerries", folder / "docs/skerries", dirs_exist_ok=True)
