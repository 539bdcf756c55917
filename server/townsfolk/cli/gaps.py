"""`townsfolk gaps`"""

import json
from typing import Annotated

import typer

from townsfolk.cli.display import counted, echo
from townsfolk.cli.options import (
    DataOption,
    GameOption,
    JsonOption,
    ModelOption,
    PluginOption,
    fail,
    game_folder,
    option,
)


def gaps(
    game: GameOption = None,
    data: DataOption = None,
    top: Annotated[int, option("--top", "How many to show; 0 shows all.", min=0)] = 30,
    dismissed: Annotated[
        bool, option("--dismissed", "Include those that were dismissed on the operator's page.")
    ] = False,
    plugin: PluginOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """List what players asked and nobody knew, most asked first, and what to add."""
    from townsfolk.cli.loading import load_or_exit, model_or_exit
    from townsfolk.store import SaveError
    from townsfolk.store.folder import data_folder
    from townsfolk.store.questions import recorded, undismissed
    from townsfolk.workbench.gaps import Gaps
    from townsfolk.workbench.interview import Interview
    from townsfolk.workbench.stubs import stubs

    folder, loaded = data_folder(data, game_folder(game)), load_or_exit(game, plugin)[1]
    try:
        questions = recorded(folder)
        kept = questions if dismissed else undismissed(folder, questions)
    except SaveError as error:
        fail(str(error))
    ranked = Gaps(Interview(loaded, model_or_exit(model))).ranked(kept) if kept else []
    shown = ranked[: top or None]
    if as_json:
        typer.echo(json.dumps([gap.as_json() for gap in shown]))
    elif not questions:
        echo(f"# No questions are recorded in {folder}. `serve` and `api` record them.")
    elif not ranked:
        echo(f"# No gaps in {counted(sum(questions.values()), 'recorded question')}.")
    else:
        echo(stubs(shown))
        if len(ranked) > len(shown):
            echo(f"\n# --top 0 shows all {len(ranked):,}.")
    if not as_json and (aside := len(questions) - len(kept)):
        echo(f"# --dismissed includes {counted(aside, 'more question')}.")
