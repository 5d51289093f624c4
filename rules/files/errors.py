"""What goes wrong with files."""


class FileProblem(Exception):
    """A file can't be read or written. The message is for a player: it names the file and why."""


def cause(error: OSError) -> str:
    """The system's reason, to follow a colon."""
    if isinstance(error, FileNotFoundError):
        return "no such file or folder"
    return (error.strerror or str(error)).lower()
