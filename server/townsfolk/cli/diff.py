"""`townsfolk diff`"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli.display import counted, echo, echo_diff
from townsfolk.cli.options import (
    FAULT,
    DataOption,
    GameOption,
    JsonOption,
    ModelOption,
    PluginOption,
    fail,
    option,
)

if TYPE_CHECKING:
    from townsfolk.store.questions import Asked
    from townsfolk.workbench.transcript import Transcript


def diff(
    old: Annotated[Path, typer.Argument(help="The game before.", exists=True, file_okay=False)],
    new: Annotated[Path, typer.Argument(help="The game after.", exists=True, file_okay=False)],
    game: GameOption = None,
    data: DataOption = None,
    exit_code: Annotated[bool, option("--exit-code", "Exit with 1 if anything changes.")] = False,
    plugin: PluginOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Replay recorded questions and transcripts in two versions, and show what changes."""
    from townsfolk.cli.loading import load_or_exit, model_or_exit
    from townsfolk.workbench import expectations
    from townsfolk.workbench.changes import changed_answers, changed_steps
    from townsfolk.workbench.interview import Interview

    versions, encoder = list[Interview](), model_or_exit(model)
    for folder in old, new:
        try:
            loaded = load_or_exit(folder, plugin)[1]
        except typer.Exit as stop:
            fail(f"The game in {folder} does not load.", stop.exit_code)
        earlier = versions[0] if versions else None
        versions.append(Interview(loaded, encoder, newcomer=True, previous=earlier))
    before, after = versions
    questions = _questions(data, [game] if game else [old, new])
    transcripts = _transcripts(old, new)
    changes = list(changed_answers(before, after, questions))
    for path, transcript in transcripts.items():
        changes += changed_steps(before, after, path, transcript)
    if as_json:
        typer.echo(json.dumps([asdict(change) for change in changes]))
    else:
        for change in changes:
            lines = expectations.diff(change.before, change.after)
            echo_diff(f"{change.source}: {change.step}", lines)
        asked, played = len({asked.text for asked in questions}), len(transcripts)
        tried = f"{counted(asked, 'recorded question')} and {counted(played, 'transcript')}"
        echo(f"{counted(len(changes), 'change')} in {tried}.")
    if changes and exit_code:
        raise typer.Exit(FAULT)


def _questions(data: Path | None, games: list[Path]) -> "dict[Asked, int]":
    from collections import Counter

    from townsfolk.store import SaveError
    from townsfolk.store.folder import data_folder
    from townsfolk.store.questions import recorded

    questions: Counter[Asked] = Counter()
    try:
        for folder in dict.fromkeys(data_folder(data, game) for game in games):
            questions.update(recorded(folder))
    except SaveError as error:
        fail(str(error))
    return questions


def _transcripts(old: Path, new: Path) -> "dict[Path, Transcript]":
    """The new version's, and those that only the old one has."""
    from townsfolk.workbench.transcript import FOLDER, TranscriptError, read, transcripts_in

    paths = {
        path.relative_to(game): path
        for game in (old, new)
        for path in transcripts_in(game / FOLDER)
    }
    transcripts = {}
    for path in paths.values():
        try:
            transcripts[path] = read(path)
        except TranscriptError as error:
            fail(f"{path}:{error.line}: {error}")
    return transcripts
