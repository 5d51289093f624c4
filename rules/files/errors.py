"""What goes wrong with files."""

LONGEST_LINE = 1000


class FileProblem(Exception):
    """A file can't be read or written. The message is for a player: it names the file and why."""

    def __init__(self, message: str) -> None:
        # It may quote the file, where a name can be of any length.
        half = LONGEST_LINE // 2
        lines = message.split("\n")
        brief = (f"{s[:half]}…{s[-half:]}" if len(s) > LONGEST_LINE else s for s in lines)
        super().__init__("\n".join(brief))


def cause(error: OSError) -> str:
    """The system's reason, to follow a colon."""
    if isinstance(error, FileNotFoundError):
        return "no such file or folder"
    return (error.strerror or str(error)).lower()
