"""Run Bridgehead from a checkout, installing what it needs into .venv first.

python3 packaging/run.py [ARGS]         bridgehead ARGS
python3 packaging/run.py test [ARGS]    the tests, with no screen
python3 packaging/run.py bench [ARGS]   the benchmarks
python3 packaging/run.py lint           style, types and import rules
python3 packaging/run.py ship WHAT...   build and try a wheel or a bundle (docs/installing.md)
"""

# This runs before every start, so slow imports (pathlib, subprocess, typing) are kept off the
# usual path. The syntax is that of Python 3.6, so that an old Python gets as far as the message.
import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Bridgehead needs Python 3.11 or later; this is {sys.version.split()[0]}.")

ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
PROJECT = os.path.join(ROOT, "pyproject.toml")
CONSTRAINTS = os.path.join(ROOT, "packaging", "constraints.txt")
VENV = os.path.join(ROOT, ".venv")
SCRIPTS = os.path.join(VENV, "Scripts" if sys.platform == "win32" else "bin")
PYTHON = os.path.join(SCRIPTS, "python.exe" if sys.platform == "win32" else "python")

# The stamp holds a line for HOME, a line of installed extras, then the text of the requirements.
STAMP = os.path.join(VENV, "bridgehead.stamp")
HOME = ascii((ROOT, sys.platform, sys.version))
UNFINISHED = "unfinished"


def main(args: list[str]) -> int:
    if args[:1] == ["test"]:
        return test(args[1:])
    if args[:1] == ["bench"]:
        return bench(args[1:])
    if args[:1] == ["lint"]:
        return lint()
    if args[:1] == ["ship"]:
        prepare("build")
        return call([PYTHON, os.path.join(ROOT, "packaging", "ship.py"), *args[1:]])
    prepare()
    return hand_over("desktop", args)


def test(args: list[str]) -> int:
    prepare("test")
    os.chdir(ROOT)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # pytest-qt imports Qt as it starts, and would report a missing library as a traceback.
    status = call([PYTHON, "-P", "-m", "desktop.system_libraries", "offscreen"])
    return status or hand_over(
        "pytest", args or ["--numprocesses", "logical", "--maxprocesses", "4"]
    )


def bench(args: list[str]) -> int:
    prepare("bench")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [ROOT, os.getenv("PYTHONPATH")]))
    return hand_over("tests.benchmarks", args)


def lint() -> int:
    prepare("check", "boards")
    os.chdir(ROOT)
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    # A list, so that one failure does not hide the next.
    statuses = [call([os.path.join(SCRIPTS, tool), *args]) for tool, *args in checks]
    return int(any(statuses))


def hand_over(module: str, args: list[str]) -> int:
    # -P: a folder named "maps" or "rules" beside the player's games must not shadow ours.
    command = [PYTHON, "-P", "-m", module, *args]
    if sys.platform != "win32":  # There, exec returns to the prompt at once and loses the status.
        os.execv(PYTHON, command)
    return call(command)


def prepare(*extras: str) -> None:
    if is_ready(set(extras)):
        return
    with open(__file__, "rb") as lock:
        if sys.platform != "win32":
            import fcntl

            # A second start waits, rather than taking this install for an interrupted one.
            fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_ready(set(extras)):
            install(set(extras))


def is_ready(extras: set[str]) -> bool:
    home, installed, pinned = read_stamp()
    return home == HOME and extras <= installed and pinned == requirements() and venv_exists()


def install(extras: set[str]) -> None:
    home, installed, _ = read_stamp()
    extras = extras | installed
    say(f"Installing what Bridgehead needs into {VENV} ...")
    # A working environment with no stamp was made by hand: add to it.
    if home not in (HOME, "") or not venv_works():
        create_venv()
    before = read(STAMP)
    write_stamp(UNFINISHED)
    target = f".[{','.join(sorted(extras))}]" if extras else "."
    options = ["--quiet", "--disable-pip-version-check", "--constraint", CONSTRAINTS]
    status = call_aside([PYTHON, "-I", "-m", "pip", "install", *options, "--editable", target])
    if status > 0:
        # pip downloads before it changes anything, so what ran before can still run offline.
        write_stamp(before)
    if status:
        sys.exit("The install failed (see above). Check the network and disk, then try again.")
    # pip compiles what it installs, but not an editable checkout.
    call_aside([PYTHON, "-I", "-m", "compileall", "-q", "assets", "desktop", "maps", "rules"])
    write_stamp("\n".join([HOME, " ".join(sorted(extras)), requirements()]))


def create_venv() -> None:
    if os.path.islink(VENV):
        sys.exit(f"{VENV} links to an environment that does not suit. Remove the link.")
    if call_aside([sys.executable, "-I", "-m", "venv", "--clear", VENV]):
        sys.exit(
            f"Could not create {VENV}. The folder must be writable, and Python needs its venv and "
            "ensurepip modules (Debian, Ubuntu: sudo apt install python3-venv)."
        )
    write_stamp(UNFINISHED)


def venv_exists() -> bool:
    return os.path.exists(PYTHON) and os.path.exists(os.path.join(VENV, "pyvenv.cfg"))


def venv_works() -> bool:
    probe = (
        "import sys, importlib.util as u;"
        f"sys.exit(sys.version != {sys.version!r} or not u.find_spec('pip'))"
    )
    return venv_exists() and call_aside([PYTHON, "-I", "-c", probe]) == 0


def requirements() -> str:
    return read(PROJECT) + read(CONSTRAINTS)


def read_stamp() -> tuple[str, set[str], str]:
    home, _, rest = read(STAMP).partition("\n")
    extras, _, pinned = rest.partition("\n")
    return home, set(extras.split()), pinned


def write_stamp(text: str) -> None:
    with open(STAMP, "w", encoding="utf-8") as file:
        file.write(text)


def read(path: str) -> str:
    if not os.path.exists(path):
        return ""
    with open(path, encoding="utf-8", errors="replace") as file:
        return file.read()


def call(command: list[str]) -> int:
    import subprocess

    return subprocess.call(command)


def call_aside(command: list[str]) -> int:
    """Run a set-up step, leaving standard input and output to the program."""
    import subprocess

    try:
        return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    except OSError as error:
        say(str(error))
        return 1


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as failure:
        sys.exit(f"Could not start: {failure}. Deleting {VENV} makes the next run reinstall.")
