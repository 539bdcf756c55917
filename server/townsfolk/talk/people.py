"""Who or what a subject is: the pronouns that it answers to, and how an NPC speaks of it."""

from collections.abc import Container

from townsfolk.content.game import Npc
from townsfolk.inflection import is_plural, is_unique
from townsfolk.knowledge import ABOUT, KIND, Informant, Landmark
from townsfolk.language import Pronoun
from townsfolk.messages import Query
from townsfolk.names import key_of, spoken
from townsfolk.talk.directory import Books, Directory
from townsfolk.wording import Referent, Role, as_said, cast, inline


def pronoun_of(directory: Directory, knows: Informant, key: str) -> Pronoun:
    """`THEY` is for a person of whom no more is known, and `NONE` for what may be anything."""
    gender, mark = directory.reader.gender, directory.index.landmarks.get(key)
    if stated := _stated(directory, knows, key):
        return stated
    if (mark and not mark.walks) or (key in directory.goods and not mark):
        return Pronoun.IT
    name = knows.open_name(key) or key
    if found := gender(name):
        return found
    if not mark and name.islower():
        return Pronoun.NONE
    about = knows.open_fact(key, ABOUT)
    found = gender(" ".join(about.values), pronouns_only=True) if about else Pronoun.NONE
    return found or (Pronoun.THEY if mark or directory.reader.is_titled(name) else Pronoun.NONE)


def _listed(directory: Directory, name: str) -> list[str]:
    return list(directory.reader.lexicon.english["grammar"][name])


def _stated(
    directory: Directory, knows: Informant, key: str, among: Container[str] | None = None
) -> Pronoun:
    """`among` are the subject's open predicates, where they are at hand."""
    mark = directory.index.landmarks.get(key)
    npc = directory.game.npcs[mark.body] if mark and mark.walks else None
    if given := knows.setting(key, "pronoun") or (npc and npc.pronoun):
        return Pronoun(given)
    for predicate in _listed(directory, "gendering"):
        if (among is None or predicate in among) and (claim := knows.open_fact(key, predicate)):
            return directory.reader.gender(claim.values[0]) or Pronoun.THEY
    return Pronoun.NONE


def referent_of(directory: Directory, npc: Npc, key: str, name: str) -> Referent:
    return _as_speaker(directory, npc, key) or _as_other(directory, npc.books, key, name)


def meant_by(directory: Directory, npc: Npc, value: str) -> Referent | str:
    """A value as it stands in a sentence: what it names, if that is known, or else its words."""
    key, meant = directory.values.get((npc.books, value)) or directory.values.keep(
        (npc.books, value), _meant_by(directory, npc.books, value)
    )
    return _as_speaker(directory, npc, key) or meant


def _as_speaker(directory: Directory, npc: Npc, key: str) -> Referent | None:
    return Referent(npc.name, Role.SPEAKER) if directory.is_called(npc.key, key) else None


def _as_other(directory: Directory, books: Books, key: str, name: str) -> Referent:
    """It rests only on open facts, so one serves every player and every NPC with these books."""
    return directory.referents.get((books, key, name)) or directory.referents.keep(
        (books, key, name), _referent(directory, books, key, name)
    )


def _meant_by(directory: Directory, books: Books, value: str) -> tuple[str, Referent | str]:
    named = directory.mentions(value) if value[:1].isupper() else []
    knows = directory.common_knowledge(books)
    words = inline(value, directory.dictionary.is_real)
    opening = next((knows.open_name(key) for start, _, key in named if start == 0), None)
    if opening and not opening[0].islower():
        words = value[0] + words[1:]  # It starts with a name, which keeps its capital.
    key, index = key_of(words), directory.index
    if key in index.landmarks or key in directory.game.goods:
        return key, _as_other(directory, books, key, words)
    if key in index.books and (name := knows.open_name(key)):
        referent = _as_other(directory, books, key, name if words != value else words)
        if referent.role in (Role.PERSON, Role.KIND) or not is_plural(words):
            return key, referent
    return key, words


def _referent(directory: Directory, books: Books, key: str, name: str) -> Referent:
    mark, knows = directory.index.landmarks.get(key), directory.common_knowledge(books)
    if key in _listed(directory, "player") and not mark:
        return Referent(name, Role.PLAYER)
    predicates = list(knows.open_predicates(key, named=True))
    about = knows.unconcealed(Query(key, ABOUT, named=True)) if ABOUT in predicates else None
    sort = knows.open_fact(key, KIND) if KIND in predicates else None
    role, kind = _role(directory, key, mark), sort.values[0] if sort and sort.values else ""
    usages = [directory.usages[book] for book in books]
    prose, name = about.values[0] if about else "", _cased(directory, name, mark)
    referent = cast(name, role, predicates, prose, usages, directory.dictionary, kind)
    if mark and mark.walks and not referent.pronoun:
        referent = referent._replace(pronoun=cast(mark.name, role).pronoun)
    if said_as := knows.setting(key, "said_as"):
        referent = as_said(said_as, referent)
    if stated := _stated(directory, knows, key, predicates):
        is_somebody = stated in (Pronoun.HE, Pronoun.SHE) and referent.role is Role.UNKNOWN
        return referent._replace(pronoun=stated, role=Role.PERSON if is_somebody else referent.role)
    return referent


def _role(directory: Directory, key: str, mark: Landmark | None) -> Role:
    if mark:
        return Role.PERSON if mark.walks else Role.THING
    if good := directory.game.goods.get(directory.goods.get(key, "")):
        is_one = good.bound or good.limit == 1 or is_unique(good.name)
        return Role.THING if is_one and not is_plural(good.name) else Role.KIND
    return Role.THING if key == key_of(directory.game.settings.name) else Role.UNKNOWN


def _cased(directory: Directory, name: str, mark: Landmark | None) -> str:
    """`gorun` is said as the world has it, `Gorun Iksa`; but `butcher` stays `the butcher`."""
    if not name.islower():
        return name
    own, words = mark.name if mark else directory.game.settings.name, key_of(name)
    if words == key_of(own):
        is_a_trade = mark and mark.walks and cast(words).role is Role.PERSON
        return name if is_a_trade else own
    return spoken(own) if mark and f" {words} " in f" {key_of(own)} " else name
