"""`townsfolk check`"""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from townsfolk.cli.display import counted, echo
from townsfolk.cli.options import FAULT, GameOption, JsonOption, PluginOption, option


def check(
    game: GameOption = None,
    plugin: PluginOption = None,
    as_json: JsonOption = False,
    with_sentences: Annotated[
        bool, option("--sentences", "Also print the sentence that each fact is said in.")
    ] = False,
) -> None:
    """List every error and warning in the game's files, each with its line and a likely fix."""
    from townsfolk.app.loading import load_quickly
    from townsfolk.cli.loading import open_or_exit, progress_bar
    from townsfolk.content import GameError
    from townsfolk.workbench.lint import lint
    from townsfolk.workbench.sentences import Said, sentences

    loader = open_or_exit(game, plugin)
    errors, doubts, contents, said = [], [], {}, list[Said]()
    try:
        with progress_bar() as progress:
            loaded = load_quickly(loader, progress)
    except GameError as error:
        errors = error.problems
    else:
        doubts = lint(loader, loaded)
        said = list(sentences(loaded)) if with_sentences else []
        subjects = [subject for book in loaded.books.values() for subject in book.subjects.values()]
        facts = sum(len(subject.facts) for subject in subjects)
        contents = {"NPC": len(loaded.npcs), "place": len(loaded.places), "fact": facts}
    warnings = [*loader.warnings, *doubts]
    problems = sorted([*errors, *warnings])
    if as_json:
        report = {"ok": not errors, "problems": [asdict(problem) for problem in problems]}
        if with_sentences:
            report["sentences"] = [asdict(each) for each in said]
        typer.echo(json.dumps(report))
    else:
        for each in said:
            echo(f"{each.file}:{each.line}: {each.npc}: {each.sentence}")
        for problem in problems:
            typer.echo(str(problem))
        faults = _counted({"error": len(errors), "warning": len(warnings)})
        verdict = faults if problems else "nothing to mend"
        typer.echo(f"{_counted(contents)}: {verdict}." if contents else f"{verdict}.")
    if errors:
        raise typer.Exit(FAULT)


def _counted(counts: dict[str, int]) -> str:
    return ", ".join(counted(count, noun) for noun, count in counts.items())
