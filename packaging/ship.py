"""Build a release's files into dist/, install each outside the checkout, and try it there."""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from collections.abc import Iterable
from pathlib import Path
from platform import machine
from tempfile import TemporaryDirectory

import click
from trial.commands import Failure, try_out

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
RELEASE = f"bridgehead-{PROJECT['project']['version']}"
WHEEL, SOURCE = DIST / f"{RELEASE}-py3-none-any.whl", DIST / f"{RELEASE}.tar.gz"
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
# The program that has a console, inside the unpacked bundle.
BUNDLED = {
    "win32": "bridgehead/bridgehead-cli.exe",
    "darwin": "Bridgehead.app/Contents/MacOS/bridgehead",
}.get(sys.platform, "bridgehead/bridgehead")


def shipped() -> Iterable[str]:
    """Every file of the program, found without the build's own settings."""
    for package in ROOT.glob("*/__init__.py"):
        for file in package.parent.rglob("[!.]*"):
            if file.is_file() and file.suffix != ".pyc":
                yield file.relative_to(ROOT).as_posix()


def call(*command: str | Path) -> None:
    # With Python's own variables, the checkout could stand in for a file that was left out.
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
    if subprocess.call(command, env=environment):
        raise Failure(f"This failed: {' '.join(map(str, command))}")


def install(requirement: str, folder: Path) -> Path:
    """Into a new environment, whose folder of programs is returned."""
    venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    options = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    pins = ["--constraint", str(HERE / "constraints.txt")]
    call(folder / SCRIPTS / "python", "-I", "-m", "pip", "install", *options, *pins, requirement)
    return folder / SCRIPTS


def bundle(scratch: Path) -> Path:
    """From the wheel, in an environment that has nothing else to be swept in."""
    tools, built = install(f"{WHEEL}[bundle]", scratch / "tools"), scratch / "built"
    folders = ["--distpath", str(built), "--workpath", str(scratch / "work")]
    call(tools / "pyinstaller", "--log-level", "WARN", *folders, HERE / "bundle/bridgehead.spec")
    name = DIST / f"{RELEASE}-{sys.platform}-{machine().lower()}"
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = shutil.make_archive(str(name), kind, built, BUNDLED.partition("/")[0])
    for folder in tools.parent, built:  # the bundle must do without them
        shutil.rmtree(folder)
    shutil.unpack_archive(archive, scratch / "a player's folder")
    return scratch / "a player's folder" / BUNDLED


@click.command()
@click.argument(
    "ways", nargs=-1, required=True, type=click.Choice(["wheel", "source", "git", "bundle"])
)
def main(ways: tuple[str, ...]) -> None:
    """Build into dist/, then install outside the checkout and try every command."""
    # The wheel is made from the source package, so what that lacks is found out too.
    call(sys.executable, "-I", "-m", "build", "--quiet", "--no-isolation", "--outdir", DIST, ROOT)
    requirements = {"wheel": str(WHEEL), "source": str(SOURCE), "git": f"git+{ROOT.as_uri()}"}
    for way in ways:
        click.echo(f"Trying the {way} ...")
        with TemporaryDirectory() as name:
            scratch = Path(name)
            if way == "bundle":
                program = bundle(scratch)
            else:
                program = install(requirements[way], scratch / "environment") / "bridgehead"
            try_out(program, shipped(), scratch / "games")
    click.echo(f"All work. The files are in {DIST}.")


if __name__ == "__main__":
    main(prog_name="run.py ship")
