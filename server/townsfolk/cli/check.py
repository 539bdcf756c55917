"""`townsfolk check`"""

import json
from dataclasses import asdict

import typer

from townsfolk.cli.display import counted
from townsfolk.cli.options import FAULT, GameOption, JsonOption, PluginOption


def check(
    game: GameOption = None, plugin: PluginOption = None, as_json: JsonOption = False
) -> None:
    """List every error and warning in the game's files, each with its line and a likely fix."""
    from townsfolk.app.loading import load_quickly
    from townsfolk.cli.loading import open_or_exit, progress_bar
    from townsfolk.content import GameError
    from townsfolk.workbench.lint import lint

    loader = open_or_exit(game, plugin)
    errors, doubts, contents = [], [], {}
    try:
        with progress_bar() as progress:
            loaded = load_quickly(loader, progress)
    except GameError as error:
        errors = error.problems
    else:
        doubts = lint(loader, loaded)
        subjects = [subject for book in loaded.books.values() for subject in book.subjects.values()]
        facts = sum(len(subject.facts) for subject in subjects)
        contents = {"NPC": len(loaded.npcs), "place": len(loaded.places), "fact": facts}
    warnings = [*loader.warnings, *doubts]
    problems = sorted([*errors, *warnings])
    if as_json:
        report = {"ok": not errors, "problems": [asdict(problem) for problem in problems]}
        typer.echo(json.dumps(report))
    else:
        for problem in problems:
            typer.echo(str(problem))
        faults = _counted({"error": len(errors), "warning": len(warnings)})
        verdict = faults if problems else "nothing to mend"
        typer.echo(f"{_counted(contents)}: {verdict}." if contents else f"{verdict}.")
    if errors:
        raise typer.Exit(FAULT)


def _counted(counts: dict[str, int]) -> str:
    return ", ".join(counted(count, noun) for noun, count in counts.items())
