"""Why a line does not set off a reply, however like its examples it is."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from townsfolk.language import Role
from townsfolk.meaning.replies.examples import Examples
from townsfolk.meaning.replies.gist import DEFINITE, Gist, Name
from townsfolk.meaning.replies.manner import Form

QUOTED = 4
"""The fewest words that a line would not share with an example by chance."""


@dataclass
class Pairing:
    line: Gist
    examples: Examples
    nearest: Gist
    meant: Collection[str]
    """The subjects that the line's `you` or `him` may stand for."""
    opposites: Mapping[str, set[str]]

    @cached_property
    def shared(self) -> set[str]:
        """The weighty terms that the line has in common with the examples."""
        terms = self.line.terms
        return {term for term in terms if terms[term] >= 0.5 and term in self.examples.terms}

    @cached_property
    def swap(self) -> tuple[str, str] | None:
        """The line's word and the nearest example's, if they differ in just that one."""
        line, nearest = self.line.terms, self.nearest.terms
        ours = [t for t, weight in line.items() if weight == 1 and t not in self.examples.terms]
        theirs = [t for t, weight in nearest.items() if weight == 1 and t not in line]
        is_alike = len(ours) == len(theirs) == 1 and len(line.keys() & nearest.keys()) > 0
        return (ours[0], theirs[0]) if is_alike else None

    @property
    def is_a_copy(self) -> bool:
        """It has the nearest example's words but for a slight one or two: `no, Finch did it`."""
        line, nearest = self.line, self.nearest
        # A `him` for the right person is as good as the name.
        ours, theirs = (g.plain if self.is_named else g.terms for g in (line, nearest))
        is_put_alike = line.form is nearest.form and line.persons == nearest.persons
        has_all = theirs.keys() <= ours.keys() and 1 in theirs.values()
        weighty = [[term for term in terms if terms[term] >= 0.5] for terms in (ours, theirs)]
        return is_put_alike and has_all and weighty[0] == weighty[1]

    @property
    def quotes(self) -> bool:
        """The line has all of a fairly long example in it: `what did he tell you on Sunday?`"""
        ours, theirs = self.line.order, self.nearest.order
        runs = (ours[at : at + len(theirs)] for at in range(len(ours)))
        return len(theirs) >= QUOTED and self.line.form is self.nearest.form and theirs in runs

    @cached_property
    def is_named(self) -> bool:
        """The line names what the reply is about, or has a `him` or a `you` for that person."""
        wanted = self.examples.constant_names
        is_meant = self.examples.is_about_a_person and not wanted.isdisjoint(self.meant)
        return is_meant or any(name.keys & wanted for name in self.line.names)

    @cached_property
    def strangers(self) -> list[Name]:
        """Names in the line that no example has."""
        return [name for name in self.line.names if not name.keys & self.examples.names]


def _denial(pair: Pairing) -> bool:
    line, gists = pair.line, pair.examples.gists
    if line.form is Form.QUESTION:
        return False
    denies = line.denied and (line.denied & pair.shared or line.denied >= line.terms.keys())
    if denies and not any(gist.denied for gist in gists):
        return True
    # With examples of both sorts, it is the nearest in words that the line must agree with.
    nearest = pair.nearest
    telling = {term for term, weight in nearest.terms.items() if weight >= 0.5}
    is_same = bool(telling) and telling <= line.terms.keys()
    return is_same and bool(denies) != bool(nearest.denied)


def _opposite(pair: Pairing) -> bool:
    line, theirs = pair.line, pair.examples.terms.keys()
    is_alike = bool(line.denied) == bool(pair.nearest.denied) and line.form is not Form.QUESTION
    return is_alike and any(
        term not in theirs and (pair.opposites[term] & theirs) - line.terms.keys()
        for term in line.terms.keys() & pair.opposites.keys()
    )


def _question(pair: Pairing) -> bool:
    form, forms = pair.line.form, pair.examples.forms
    if form is Form.QUESTION:
        may_request = (
            Form.REQUEST in forms and Form.CLAIM not in forms and not pair.line.manner.deliberates
        )
        return not (Form.QUESTION in forms or may_request or _is_a_bare_word(pair))
    return form is Form.REQUEST and forms == {Form.CLAIM}


def _is_a_bare_word(pair: Pairing) -> bool:
    """`advice?` is `advice`, and `swordfish?` is as good a password as `swordfish`."""
    return (
        len(pair.line.terms) <= 2
        and Form.CLAIM not in pair.examples.forms
        and pair.line.order == pair.nearest.order
    )


def _another_person(pair: Pairing) -> bool:
    """The line says of its speaker what the examples say of the listener, or the reverse."""
    line, gists = pair.line, pair.examples.gists
    if line.form is not Form.CLAIM or not (pair.shared or line.order[1:] == pair.nearest.order[1:]):
        return False
    # Of a reply with examples of all sorts, those that have the line's words are the ones to go by.
    gists = [gist for gist in gists if pair.shared and pair.shared <= gist.terms.keys()] or gists
    if line.persons == (True, False) and Role.SPEAKER in line.roles:
        theirs = (
            g.persons[1] or Role.OBJECT in g.roles for g in gists if Role.SPEAKER not in g.roles
        )
        return sum(theirs) == len(gists)
    if line.persons == (True, False):
        return all(g.persons == (False, True) and g.form is Form.QUESTION for g in gists)
    is_theirs = line.persons == (False, True) and Role.LISTENER in line.roles
    return is_theirs and all(g.persons == (True, False) and g.form is Form.CLAIM for g in gists)


def _the_other_party(pair: Pairing) -> bool:
    """The line ends on `about me`, where the examples have only `about you`, or the reverse."""
    ours = _ending(pair.line)
    theirs = {_ending(gist) for gist in pair.examples.gists}
    other = {Role.OBJECT: Role.LISTENER, Role.LISTENER: Role.OBJECT}
    return ours is not None and ours not in theirs and (ours[0], other.get(ours[1])) in theirs


def _ending(gist: Gist) -> tuple[str, Role] | None:
    """Its last preposition and the sort of word that follows, if that is all that does."""
    last = gist.line.words[-2:]
    return (
        (last[0].text, last[1].role)
        if len(last) == 2 and last[0].role == Role.PREPOSITION
        else None
    )


def _another_subject(pair: Pairing) -> bool:
    """The examples are of the listener or the speaker, and the line is of something else."""
    line, examples = pair.line, pair.examples
    is_personal = all(any(gist.persons) or len(gist.terms) == 1 for gist in examples.gists)
    if any(line.persons) or line.form is not Form.QUESTION or not is_personal:
        return False
    return any(name.is_known and name.keys.isdisjoint(pair.meant) for name in pair.strangers)


def _supposition(pair: Pairing) -> bool:
    gists = pair.examples.gists
    asks = pair.line.form is not Form.CLAIM and Form.QUESTION in pair.examples.forms
    return (
        pair.line.manner.supposes and not asks and not any(gist.manner.supposes for gist in gists)
    )


def _hearsay(pair: Pairing) -> bool:
    is_claim = pair.line.form is not Form.QUESTION and Form.QUESTION not in pair.examples.forms
    return (
        is_claim
        and pair.line.manner.reports
        and not any(g.manner.reports for g in pair.examples.gists)
    )


def _another_name(pair: Pairing) -> bool:
    line, examples, strangers = pair.line, pair.examples, pair.strangers
    wanted = examples.constant_names
    ours = [name for name in line.names if name.keys & examples.names]
    if not wanted:
        # `will you marry Finch` is not `will you marry me`, though `him` may well be Finch.
        others = [
            n for n in strangers if n.is_person and n.is_known and n.keys.isdisjoint(pair.meant)
        ]
        return bool(others) and not (examples.names or examples.has_a_third_person)
    if ours:
        # The first person named is the one who is meant: `I accuse the cook of killing Finch`.
        comes_second = any(name.is_person and name.start < ours[0].start for name in strangers)
        owns = line.line.words[ours[0].end - 1].owns and any(name.is_person for name in strangers)
        return examples.is_about_a_person and (comes_second or owns)
    if examples.is_about_a_person:
        is_meant = not wanted.isdisjoint(pair.meant) and not any(n.is_person for n in strangers)
        return not is_meant and (
            bool(pair.nearest.names) or not line.terms.keys() <= examples.terms.keys()
        )
    return bool(strangers)


def _another_word(pair: Pairing) -> bool:
    """An example with one noun changed, where that is a name, or most examples have it."""
    if not pair.swap:
        return False
    examples, noun = pair.examples, pair.swap[1]
    is_fixed = 2 * examples.terms[noun] > len(examples.gists) or noun in examples.names
    return is_fixed and all(map(_is_definite, (pair.line, pair.nearest), pair.swap))


def _is_definite(gist: Gist, lemma: str) -> bool:
    words = gist.line.words
    return any(a.text == DEFINITE and b.lemma == lemma for a, b in pairwise(words))


DENIAL = "denial"
TENTATIVE = ("question", "supposition")
"""An answer to a question may well be put in these ways: `is it a river?`"""
OF_MANNER = (*TENTATIVE, "hearsay")
"""A line that one of these stops is still about the reply, and so about no other."""
OBJECTIONS: dict[str, Callable[[Pairing], bool]] = {
    "another name": _another_name,  # `I accuse the cook`, for `I accuse the butler`
    DENIAL: _denial,  # `I don't want to accuse Finch yet`
    "supposition": _supposition,  # `what if the butler did it`
    "question": _question,  # `did the butler do it?`
    "hearsay": _hearsay,  # `the maid says that the butler did it`
    "opposite": _opposite,  # `I hate you`, for `I love you`
    "another person": _another_person,  # `I miss her`, for `do you miss her?`
    "the other party": _the_other_party,  # `what do they say about me?`, for `… about you?`
    "another subject": _another_subject,  # `where does Pip sleep?`, for `do you ever sleep?`
    "another word": _another_word,  # `ring the gong`, for `ring the bell`
}


def objection(pair: Pairing, waived: Collection[str] = ()) -> str:
    """The name of the first that applies, if any does."""
    tried = (name for name in OBJECTIONS if name not in waived)
    return next((name for name in tried if OBJECTIONS[name](pair)), "")
