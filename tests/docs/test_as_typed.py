"""Every command in the pages, typed into a shell in a copy of the checkout, with an empty home.

It installs packages and takes many minutes, so it runs only if BRIDGEHEAD_MANUAL is set.
"""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from desktop.cli import main
from tests.docs.pages import ROOT, commands
from tests.docs.reader import arguments, filled_in, lay_out
from tests.plugins import CODE, PROJECT

pytestmark = pytest.mark.skipif(not os.getenv("BRIDGEHEAD_MANUAL"), reason="It is long.")

WINDOW_TIME = 4  # seconds for which a window must stay open
PEER = os.getenv("BRIDGEHEAD_PEER", "python -m tests.docs.stand_in")
ATLAS = next(command.line for command in commands() if command.line.startswith("npm pack"))
BENCH = "python3 packaging/run.py bench"


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    """Starts a line as a group of processes, so that all that it starts can be ended."""
    home = tmp_path_factory.mktemp("reader")
    folder = home / "checkout"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".venv", ".*_cache", "dist"))
    lay_out(folder)
    (folder / "winter").mkdir()
    (folder / "winter/winter.py").write_text(CODE)
    (folder / "winter/pyproject.toml").write_text(PROJECT)
    environment = {k: v for k, v in os.environ.items() if not re.match("BRIDGEHEAD|PYTHON|XDG", k)}
    path = [str(folder / ".venv/bin"), str(Path(sys.executable).parent), os.environ["PATH"]]
    environment |= {"PATH": os.pathsep.join(path), "BRIDGEHEAD_HOME": str(home / "games")}

    def start(line):
        line = line.replace("~/", f"{shlex.quote(str(home))}/")
        piped = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
        place = {"cwd": folder, "env": environment, "start_new_session": True}
        return subprocess.Popen(line, shell=True, text=True, **place, **piped)

    installing = start("python3 packaging/run.py --version")
    assert "Bridgehead" in installing.communicate()[0]
    return start


def _opens_the_window(line):
    if (words := arguments(line)) is None:
        return False
    return not words or words[0] not in {*main.commands, "--version", "--help"} - {"open"}


def _typed(line):
    """With what the page tells its reader to do first."""
    line = filled_in(line).replace(" PEER", f" {shlex.quote(PEER)}")
    if "--atlas DIR" in line:
        return f"tar -xf $({ATLAS}) && {line.replace('DIR', 'package')}"
    return f"cd winter && {line}" if line == "pip install ." else line


@pytest.mark.parametrize("command", commands(), ids=lambda command: command.line)
def test_it_works_as_typed(shell, command):
    process = shell(_typed(command.line))
    if _opens_the_window(command.line):
        with pytest.raises(subprocess.TimeoutExpired):
            process.communicate(timeout=WINDOW_TIME)
        os.killpg(process.pid, signal.SIGTERM)
        assert "Traceback" not in process.communicate()[1]
        return
    printed, errors = process.communicate()
    if command.line.startswith(BENCH):  # its status tells of the goals, and no test is timed
        assert all(row["ours"] >= 0 for row in json.loads(printed or pytest.fail(errors)))
        return
    assert process.returncode == 0, printed + errors
    assert printed == command.prints or not command.prints
