"""Reading a file that may be missing, huge or no file at all."""

from pathlib import Path

from rules.files.errors import FileProblem, cause


def contents(path: Path | str, limit: int) -> bytes:
    """At most one byte over the limit, by which the caller knows that there is more."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            raise FileProblem(f"Can't read {path}: it is a folder or a device.")
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise FileProblem(f"Can't read {path}: {cause(error)}.") from error
