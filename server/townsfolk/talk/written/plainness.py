"""A second look at a line before it sets off a reply that does something."""

from collections.abc import Collection
from dataclasses import replace

from townsfolk.language.trimmings import has_a_reserve, trimmed
from townsfolk.meaning.replies import Gist
from townsfolk.talk.written.picking import Pick
from townsfolk.talk.written.script import Script


def as_plainly_meant(script: Script, best: Pick, line: Gist, meant: Collection[str]) -> Pick:
    """It is sure if it is an example with trimmings, and never if it qualifies one."""
    speaker = best.step.speaker
    directory, lexicon = speaker.directory, speaker.directory.reader.lexicon
    if best.match.is_exact:
        return best
    if has_a_reserve(lexicon, line.text, best.match.example):
        return replace(best, match=replace(best.match, is_hedged=True))
    point = script.gists.of(trimmed(lexicon, line.text, directory.callings(speaker.npc.key)))
    for repertoire in script.of(speaker.npc):
        for match in repertoire.exactly(point, meant):
            if match.is_exact and match.reply.key == best.match.reply.key:
                return Pick(best.step, match, match.chance)
    return best
