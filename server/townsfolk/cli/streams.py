"""Text on its way to and from the shell, on any system."""

import io
import re
import shlex
import sys
from pathlib import Path


def use_utf8() -> None:
    """Pipes and files carry UTF-8, where Windows would use a code page that lacks most letters.

    A terminal keeps its own encoding, and spells out what that lacks.
    """
    for stream, encoding, errors in (
        (sys.stdin, "utf-8-sig", "replace"),  # PowerShell may start a pipe with a byte order mark.
        (sys.stdout, "utf-8", "backslashreplace"),
        (sys.stderr, "utf-8", "backslashreplace"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors=errors)


def quoted(path: Path) -> str:
    """As it is typed in this system's shell. cmd.exe takes single quotes for part of the name."""
    if sys.platform == "win32":
        return str(path) if re.fullmatch(r"[\w.:\\/-]+", str(path)) else f'"{path}"'
    return shlex.quote(str(path))
