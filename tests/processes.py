import subprocess
import sys
from pathlib import Path


def run_module(*arguments):
    command, root = [sys.executable, "-m", *map(str, arguments)], Path(__file__).parents[1]
    return subprocess.run(command, cwd=root, input="", capture_output=True, text=True, timeout=300)
