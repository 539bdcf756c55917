"""Written replies that nothing can reach, and examples that get in each other's way."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from townsfolk.behaviour.outline import leaves
from townsfolk.content import Game, Problem
from townsfolk.faults import quote, suggest
from townsfolk.knowledge.replies import Written
from townsfolk.meaning.replies import Gists
from townsfolk.talk.written.script import every_case, is_guarded, lender_of, versions
from townsfolk.workbench.lint.study import Study, warning


def _asked_for(game: Game) -> Iterator[tuple[str, str]]:
    """Each NPC, with the key of each reply that its tree or its quests `ask`."""
    plans = [(npc.key, npc.behaviour) for npc in game.npcs.values()]
    plans += [(q.giver, plan) for q in game.quests.values() for plan in (q.start, q.reward)]
    for npc, plan in plans:
        for leaf in leaves(plan) if plan else ():
            if leaf.called == "ask" and "reply" in leaf.arguments:
                yield npc, leaf.arguments["reply"]


def unreachable_replies(study: Study) -> Iterator[Problem]:
    game, asked = study.game, set(_asked_for(study.game))
    for book, knowers in list(study.knowers.items()):
        effects = (*(f.do for f in book.acting), *(case.do for _, case in every_case(book.replies)))
        plans = (plan for do in effects if do for plan in do.plans)
        asks = [leaf for plan in plans for leaf in leaves(plan) if leaf.called == "ask"]
        asked |= {(npc.key, leaf.arguments.get("reply", "")) for npc in knowers for leaf in asks}
    for book in game.books.values():
        knowers = study.knowers[book]
        for key, reply in book.replies.items() if knowers else ():
            later = [npc.books[npc.books.index(book) + 1 :] for npc in knowers]
            # One file may hold the examples, and another the words, of a reply of one name.
            namesakes = [each for npc in knowers for each in versions(npc, key)]
            is_heard = any(each.hears for each in namesakes)
            lends = reply.hears and not all(each.hears for each in namesakes)
            if not (is_heard or reply.shown or any((n.key, key) in asked for n in knowers)):
                message = f"nothing sets off the reply {quote(reply.name)}"
                fix = "Give it 'hears' or 'shown', or have the NPC's tree 'ask' it."
                yield warning(reply.file, reply.line, message, fix)
            elif not lends and all(
                any(_always(b.replies.get(key)) for b in books) for books in later
            ):
                message = f"each NPC who knows this file overrides the reply {quote(reply.name)}"
                yield warning(reply.file, reply.line, message, "Rename it, or remove it.")
    for key, wanted in sorted(asked):
        npc, entry = game.npcs[key], study.entries["npcs"][key]
        if wanted not in (known := [each for book in npc.books for each in book.replies]):
            message = f"{npc.name} is to 'ask' {quote(wanted)}, and knows no reply of that name"
            fix = suggest(wanted, known) or "Write it under 'replies' in a file that it knows."
            yield entry.problem(["behaviour"], message, fix, "warning")


def unguarded_overrides(study: Study) -> Iterator[Problem]:
    """An override with examples of its own borrows no `when`, yet the earlier ones set it off."""
    for npc in study.game.npcs.values():
        for key in {key for book in npc.books for key in book.replies}:
            for reply, earlier in combinations(namesakes := versions(npc, key), 2):
                is_open = not is_guarded(reply) and not is_guarded(lender_of(reply, namesakes))
                if is_open and earlier.hears and is_guarded(earlier):
                    message = (
                        f"the reply {quote(reply.name)} is said to anybody, "
                        f"though the one that it overrides at {earlier.source} is not"
                    )
                    fix = "Give it a 'when' too, leave out its 'hears', or rename it."
                    yield warning(reply.file, reply.line, message, fix)


def _always(reply: Written | None) -> bool:
    """Whether it leaves nothing for a later one to answer."""
    return reply is not None and any(not (case.when or case.do) for case in reply.cases)


def colliding_examples(study: Study) -> Iterator[Problem]:
    if not (repertoires := study.interview.dialogue.script.repertoires):
        return
    gists = study.interview.dialogue.script.gists
    for shelf in {tuple(b for b in npc.books if b.replies) for npc in study.game.npcs.values()}:
        yield from _collisions(gists, (r for b in reversed(shelf) for r in b.replies.values()))
    for book in repertoires:
        yield from _shown_twice(book.replies.values())
        for answers in {id(c.answers): c.answers for _, c in every_case(book.replies)}.values():
            yield from _collisions(gists, answers.values())


def _collisions(gists: Gists, replies: Iterable[Written]) -> Iterator[Problem]:
    """Replies may share an example if the first has a `when`: that is a list of cases."""
    first: dict[object, Written] = {}
    for reply in replies:
        for text in reply.hears:
            gist = gists.of(text)
            if not gist.order:
                message = f"the example {quote(text)} has no word in it"
                yield warning(reply.file, reply.line, message, "Write what a player would say.")
                continue
            said = gist.order, gist.form, gist.manner.supposes
            other = first.setdefault(said, reply)
            if other.key != reply.key and _always(other) and not other.shown:
                message = (
                    f"{quote(text)} never sets off {quote(reply.name)}: "
                    f"it is also an example of {quote(other.name)}, at {other.source}"
                )
                fix = "Remove it from one of them, or give the first a 'when'."
                yield warning(reply.file, reply.line, message, fix)
            elif not _always(other):
                first[said] = reply


def _shown_twice(replies: Iterable[Written]) -> Iterator[Problem]:
    first: dict[str, Written] = {}
    for reply in replies:
        for good in reply.shown:
            if (other := first.get(good, reply)) is not reply:
                message = f"showing {quote(good)} always sets off {quote(other.name)} instead"
                yield warning(reply.file, reply.line, message, "Give that one a 'when'.")
            elif _always(reply):
                first[good] = reply
