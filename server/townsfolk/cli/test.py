"""`townsfolk test`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli.display import counted, echo, echo_diff
from townsfolk.cli.options import (
    FAULT,
    WRONG_CALL,
    GameOption,
    ModelOption,
    PluginOption,
    fail,
    game_folder,
    option,
)

if TYPE_CHECKING:
    from townsfolk.workbench.trial import Trial


def test(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Transcripts, or folders of them. By default all.", exists=True),
    ] = None,
    game: GameOption = None,
    update: Annotated[
        bool, option("--update", "Write what the game says now into the transcripts.")
    ] = False,
    seed: Annotated[int, option("--seed", "Decides every chance event.")] = 0,
    plugin: PluginOption = None,
    model: ModelOption = None,
) -> None:
    """Replay the game's transcripts on a simulated clock, and show where it strays from them."""
    from townsfolk.app.simulation import Simulation
    from townsfolk.cli.loading import load_or_exit, model_or_exit
    from townsfolk.talk import Dialogue
    from townsfolk.workbench.transcript import FOLDER, transcripts_in
    from townsfolk.workbench.trial import try_out

    if update and game_folder(game) not in (game, Path()):
        fail("There is no game here to update. Name its folder with --game.", WRONG_CALL)
    loaded = load_or_exit(game, plugin)[1]
    places = paths or [game_folder(game) / FOLDER]
    files = [file for at in places for file in ([at] if at.is_file() else transcripts_in(at))]
    if not files:
        echo(f"Nothing to test: there is no .txt file in {', '.join(map(str, places))}.")
        echo("Write one with a line such as `> hello`, and --update will fill in the reply.")
        return
    dialogue, failed = Dialogue(loaded, model=model_or_exit(model)), 0
    for file in files:
        trial = try_out(file, Simulation(loaded, seed, dialogue), update)
        failed += not _report(file, trial, update)
    echo(f"{counted(len(files), 'transcript')}: {len(files) - failed} passed, {failed} failed.")
    if failed:
        raise typer.Exit(FAULT)


def _report(file: Path, trial: "Trial", updated: bool) -> bool:
    """Print what came of a transcript, and return whether it passes."""
    for mismatch in trial.mismatches:
        echo_diff(f"{file}:{mismatch.line}: {mismatch.step}", mismatch.diff)
    if trial.error:
        echo(f"{file}:{trial.error.line}: {trial.error}")
    if trial.error or (trial.mismatches and not updated):
        echo(f"FAILED {file}", "red")
        return False
    if trial.mismatches:
        echo(f"updated {file} ({counted(len(trial.mismatches), 'step')})", "yellow")
    elif trial.checks:
        echo(f"ok {file} ({counted(trial.checks, 'check')})", "green")
    else:
        echo(f"ok {file} (it checks nothing yet: --update fills in the replies)", "yellow")
    return True
