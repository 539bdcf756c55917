"""`townsfolk duel`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli.options import WRONG_CALL, GameOption, JsonOption, PluginOption, fail, option
from townsfolk.duel.skill import EFFORTS, Skill, parse_skill

if TYPE_CHECKING:
    from townsfolk.duel.cards import Deck
    from townsfolk.duel.contest import Tally

MOST_GAMES = 100_000
_SKILLS = "greedy, alphabeta or uct, written as an NPC's skill is."


def duel(
    ai: Annotated[str, option("--ai", f"The player being measured: {_SKILLS}")] = "uct",
    against: Annotated[str, option("--against", f"Its opponent: {_SKILLS}")] = "greedy",
    games: Annotated[int, option("--games", "Games to play.", min=1, max=MOST_GAMES)] = 100,
    simulations: Annotated[
        int, option("--simulations", "For each decision of uct.", min=1, max=EFFORTS["uct"][1])
    ] = EFFORTS["uct"][0],
    seed: Annotated[int, option("--seed", "The same seed plays the same games.")] = 0,
    deck: Annotated[
        str | None, option("--deck", "The deck that both play. By default the game's first.")
    ] = None,
    game: GameOption = None,
    plugins: PluginOption = None,
    as_json: JsonOption = False,
) -> None:
    """Set two computer players against each other at cards, swapping seats for each deal."""
    from statistics import median

    from townsfolk.cli.loading import load_or_exit
    from townsfolk.names import key_of

    first, second = _skill("--ai", ai, simulations), _skill("--against", against, simulations)
    decks = load_or_exit(game, plugins)[1].decks
    if not decks:
        fail("This game has no decks. Add 'cards' and 'decks' to a file under world/.")
    name = next(iter(decks)) if deck is None else key_of(deck)
    if name not in decks:
        fail(f"There is no deck {deck!r}. Choose from: {', '.join(decks)}.", WRONG_CALL)
    tally = _play(decks[name], first, second, seed, games)
    low, high = tally.interval()
    typer.echo(
        f"{first} against {second}, with the {name} deck: "
        f"{tally.wins} won, {tally.losses} lost, {tally.draws} drawn.\n"
        f"It won {tally.wins / games:.1%} (95% confidence: {low:.1%} to {high:.1%}), "
        f"at a median of {1000 * median(tally.seconds or [0]):.1f} ms of CPU a decision.",
        err=as_json,
    )
    if as_json:
        typer.echo(json.dumps({"wins": tally.wins, "losses": tally.losses, "draws": tally.draws}))


def _skill(flag: str, written: str, simulations: int) -> Skill:
    try:
        return Skill("uct", simulations) if written == "uct" else parse_skill(written)
    except ValueError as error:
        fail(f"{flag} {written!r}: {error}.", WRONG_CALL)


def _play(deck: "Deck", ai: Skill, against: Skill, seed: int, games: int) -> "Tally":
    """Play on every core. Each game has its own seed, so the result does not depend on how many."""
    import os
    import signal
    from functools import partial
    from multiprocessing import Pool

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from townsfolk.duel.contest import Tally, play_game

    tally, console = Tally(), Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    processes = min(games, os.cpu_count() or 1, 60)  # Windows waits on 63 handles at most.
    with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool, bar:
        task = bar.add_task("Playing", total=games)
        for one in pool.imap_unordered(partial(play_game, deck, ai, against, seed), range(games)):
            tally.add(one)
            bar.update(task, advance=1, description=f"{tally.wins} won")
            if bar.disable and tally.games % max(10, games // 10) == 0:
                typer.echo(f"{tally.games} of {games} played, {tally.wins} won", err=True)
    return tally
