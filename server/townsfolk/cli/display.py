"""How the authors' commands print counts and differences."""

from collections.abc import Iterable

import typer

from townsfolk.inflection import plural

_COLOURS = {"-": "red", "+": "green"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def echo(text: str, colour: str | None = None) -> None:
    """Print lines that come from files, whose control characters must not drive the terminal."""
    shown = "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)
    typer.secho(shown, fg=colour)


def echo_diff(heading: str, diff: Iterable[tuple[str, str]]) -> None:
    echo(heading)
    for mark, line in diff:
        echo(f"  {mark} {line}", _COLOURS.get(mark))
