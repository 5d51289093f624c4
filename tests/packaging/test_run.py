"""The launcher, in a small checkout whose pip is a stand-in that only keeps a log."""

import re
import runpy
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from typing import Any

import pytest

ROOT = Path(__file__).parents[2]

PIP = """
import os, sys
print("pip chatter")
with open("pip.log", "a") as log:
    print(sys.argv[-1], file=log)
sys.exit(os.path.exists("offline"))
"""
PROGRAM = """
import os, sys
print(sys.argv[1:], os.getcwd(), os.getcwd() in sys.path or "" in sys.path)
sys.exit(7)
"""


def create_venv(root: Path) -> None:
    venv.create(root / ".venv", clear=True, symlinks=sys.platform != "win32")
    site = next((root / ".venv").rglob("site-packages"))
    (site / "pip.py").write_text(PIP)
    (site / "desktop").mkdir()
    (site / "desktop/__init__.py").touch()
    (site / "desktop/__main__.py").write_text(PROGRAM)
    (site / "desktop/system_libraries.py").write_text("raise SystemExit('Install libegl1')")


@pytest.fixture
def root(tmp_path: Path) -> Path:
    root = tmp_path / "check out"
    shutil.copytree(ROOT / "packaging", root / "packaging")
    shutil.copy(ROOT / "pyproject.toml", root)
    create_venv(root)
    return root


def launch(root: Path, *args: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, str(root / "packaging/run.py"), *args]
    return subprocess.run(command, cwd=root.parent, capture_output=True, text=True)


def prepare(root: Path, *extras: str, **stand_ins: Any) -> None:
    """Run the install step alone, with the stand-in pip in any environment that it makes."""
    function = runpy.run_path(str(root / "packaging/run.py"))["prepare"]
    function.__globals__.update(create_venv=lambda: create_venv(root), **stand_ins)
    function(*extras)


def installs(root: Path) -> list[str]:
    return (root / "pip.log").read_text().split()


def test_the_program_gets_the_arguments_the_folder_the_output_and_the_status(root: Path) -> None:
    first, second = launch(root, "a b", "--c"), launch(root, "a b", "--c")
    assert first.stdout == second.stdout == f"['a b', '--c'] {root.parent} False\n"
    assert first.returncode == second.returncode == 7
    assert "pip chatter" in first.stderr
    assert second.stderr == ""


def test_benchmarks_are_found_from_another_folder(root: Path) -> None:
    (root / "tests").mkdir()
    (root / "tests/benchmarks.py").write_text(PROGRAM)
    assert launch(root, "bench", "x").stdout == f"['x'] {root.parent} False\n"


def test_a_missing_library_is_reported_before_pytest_starts(root: Path) -> None:
    result = launch(root, "test")
    assert result.returncode == 1
    assert result.stderr.endswith("Install libegl1\n")


def test_only_new_extras_or_pins_are_installed_and_the_environment_is_kept(root: Path) -> None:
    (root / ".venv/mine").touch()
    prepare(root)
    prepare(root, "test")
    prepare(root)
    (root / "packaging/constraints.txt").write_text("click==9")
    prepare(root)
    assert installs(root) == [".", ".[test]", ".[test]"]
    assert (root / ".venv/mine").exists()


def test_a_failed_download_leaves_the_game_playable(root: Path) -> None:
    prepare(root)
    (root / "offline").touch()
    with pytest.raises(SystemExit, match="install failed"):
        prepare(root, "test")
    assert launch(root).returncode == 7


@pytest.mark.parametrize("mishap", ["moved", "broken", "interrupted", "new python"])
def test_the_environment_is_rebuilt(root: Path, mishap: str) -> None:
    def interrupt(command: list[str]) -> int:
        if "install" in command:
            raise KeyboardInterrupt
        return 0

    prepare(root)
    (root / ".venv/stale").touch()
    if mishap == "moved":
        root = root.rename(root.with_name("elsewhere"))
    elif mishap == "broken":
        (root / ".venv/pyvenv.cfg").unlink()
    elif mishap == "interrupted":
        with pytest.raises(KeyboardInterrupt):
            prepare(root, "test", call_aside=interrupt)
    else:
        stamp = root / ".venv/bridgehead.stamp"
        stamp.write_text(stamp.read_text("utf-8").replace(sys.version[:4], "3.10", 1), "utf-8")
    prepare(root)
    assert not (root / ".venv/stale").exists()
    assert installs(root) == [".", "."]


def test_every_dependency_has_a_plain_pin() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    wanted = {re.split(r"[^\w-]", line)[0].lower() for group in groups for line in group}
    text = (ROOT / "packaging/constraints.txt").read_text().lower().replace("_", "-")
    assert wanted <= set(re.findall(r"^([\w-]+)==[\w.]+$", text, re.MULTILINE))
