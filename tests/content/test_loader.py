import gc
import random
import re
import sys
import unicodedata

import pytest

from tests.content.games import LORE, WORLD, Draft, open_loader
from townsfolk.content import GameError
from townsfolk.content.files import LARGEST_FILE


def test_a_file_is_stored_once_and_known_in_the_order_given(draft):
    game = draft.load(
        {"knowledge/deep/own.YML": LORE},
        town=f"{WORLD}  ann: {{position: [0, 0], knows: [deep/own, lore.yaml]}}",
    )
    assert game.npcs["ann"].books == (game.books["deep/own"], game.npcs["gorun"].books[0])


def test_errors_of_every_file_come_at_once_and_in_order(draft):
    errors = draft.errors(
        {"knowledge/other.yaml": "facts: [}"},
        town="npcs: {a: {position: here}}",
        lore="facts:\n  a: {b: }\n  c: {d: }",
    )
    assert [error.split(": ")[0] for error in errors] == [
        "knowledge/lore.yaml:2",
        "knowledge/lore.yaml:3",
        "knowledge/other.yaml:1",
        "world/town.yaml:1",
        "world/town.yaml:1",
    ]


def test_editors_files_are_ignored(draft):
    names = [
        "lore.yaml~",
        ".lore.yaml.swp",
        "#lore.yaml#",
        "~$lore.yaml",
        "._lore.yaml",
        ".git/a.yaml",
    ]
    (draft.folder / "knowledge/.#lore.yaml").symlink_to("someone@somewhere")
    assert list(draft.load({f"knowledge/{name}": "[" for name in names}).books) == ["lore"]


def test_linked_folders_are_followed_but_not_in_circles(draft, tmp_path_factory):
    other = tmp_path_factory.mktemp("linked")
    for name in "world", "knowledge":
        (other / name).symlink_to(draft.folder / name)
    (draft.folder / "knowledge/again").symlink_to(".")
    assert open_loader(other).load().fingerprint == draft.load().fingerprint


def test_a_folder_that_is_no_game_says_so(tmp_path):
    with pytest.raises(GameError, match=r"no \.yaml file under"):
        open_loader(tmp_path).load()


def test_two_files_cannot_have_one_name(draft):
    assert "already names knowledge/lore.yaml" in draft.error({"knowledge/lore.yml": LORE})


def test_an_unreadable_or_oversized_file_is_an_error(draft):
    (draft.folder / "knowledge/gone.yaml").symlink_to("nowhere")
    with (draft.folder / "knowledge/huge.yaml").open("wb") as sparse:
        sparse.truncate(LARGEST_FILE + 1)
    gone, huge = draft.errors()
    assert "cannot be read" in gone and "larger than 128 MB" in huge


def test_a_files_name_cannot_forge_a_line(draft):
    assert draft.error({"knowledge/a\n\x1b.yaml": "["}).startswith(r"knowledge/a\n\x1b.yaml:1: ")


def test_only_an_edited_file_is_read_again(draft):
    first = draft.load({"knowledge/other.yaml": LORE})
    assert draft.load().fingerprint == first.fingerprint
    second = draft.load(town=WORLD.replace("14", "15"), lore=LORE.replace("acorns", "apples"))
    assert second.fingerprint != first.fingerprint
    assert second.books["other"] is first.books["other"]
    assert second.npcs["gorun"].books[0].subjects["pig"].facts["about"][0].values == (
        "It eats apples.",
    )


def test_an_unedited_file_notices_that_a_name_has_gone(draft):
    goods = {"world/goods.yaml": "items: {ham: }"}
    book = draft.load(goods, lore="facts:\n  pig:\n    when: {has: ham}").books["lore"]
    assert draft.load({"world/goods.yaml": "items: {ham: , egg: }"}).books["lore"] is book
    assert draft.error({"world/goods.yaml": "items:"}).startswith("knowledge/lore.yaml:3: ")
    assert "ham" in draft.load(goods).goods


def test_an_unedited_file_follows_an_edit_to_a_named_condition(draft):
    draft.write(lore="facts:\n  pig: {about: x, when: rich}")
    for test, holds in ("{has: coin}", True), ("{not: {has: coin}}", False):
        pig = (
            draft.load({"world/trees.yaml": f"trees: {{rich: {test}}}"})
            .books["lore"]
            .subjects["pig"]
        )
        assert pig.facts["about"][0].when({"coin"}) is holds


def test_a_plan_stays_the_same_object_until_a_tree_that_it_calls_changes(draft):
    def plans(inner):
        trees = f"trees: {{outer: [inner], inner: {{walk: {inner}}}, other: {{walk: a}}}}"
        return [npc.behaviour for npc in draft.load({"world/trees.yaml": trees}).npcs.values()]

    draft.write(
        town="""
        npcs:
          a: {position: [0, 0], knows: [], behaviour: outer}
          b: {position: [0, 0], knows: [], behaviour: other}
        """
    )
    first = plans("a")
    draft.error({"world/trees.yaml": "["})
    assert [new is old for new, old in zip(plans("b"), first, strict=True)] == [False, True]


def test_an_emptied_file_is_read_as_a_fresh_loader_reads_it(draft):
    draft.load()
    game = draft.load(lore="")
    assert "the file is empty" in draft.warnings[0]
    assert game.fingerprint == open_loader(draft.folder).load().fingerprint
    assert not game.books["lore"].subjects


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
def test_a_copy_from_another_system_is_the_same_game(draft, start):
    lore = "facts:\n  pig:\n    about: |\n      It is\n      pink.\n    age: 3 #4\n"
    game = draft.load({"knowledge/caf\xe9.yaml": LORE}, lore=lore)
    for file in list(draft.folder.rglob("*.yaml")):
        file.write_bytes(start + file.read_bytes().replace(b"\n", b"\r\n"))
        file.rename(file.with_name(unicodedata.normalize("NFD", file.name)))
    copy = (loader := open_loader(draft.folder)).load()
    assert (copy.fingerprint, loader.warnings) == (game.fingerprint, draft.loader.warnings)
    assert repr(copy.books["lore"].subjects) == repr(game.books["lore"].subjects)


def test_progress_climbs_to_the_total_within_one_file(draft):
    lore = "facts:\n" + "".join(f"  s{n}: {{a: b}}\n" for n in range(5000))
    draft.write(lore=lore)
    steps = []
    draft.loader.load(lambda done, total: steps.append(done / total))
    assert steps == sorted(set(steps)) and len(steps) > 2 and steps[-1] == 1


def test_a_replaced_book_is_freed_without_the_collector(draft):
    subject = draft.load(lore="facts: {pig: {when: {has: coin}}}").books["lore"].subjects["pig"]
    gc.disable()
    try:
        draft.load(lore=LORE)
        unshared = object()
        assert sys.getrefcount(subject) == sys.getrefcount(unshared)
    finally:
        gc.enable()


SOUND = {
    "world/town.yaml": """
world: {name: Moraf, spawns: [[1, 2]], purse: {coin: 3}}
places:
  sty: {position: [0, 1], hidden: true}
npcs:
  ann: &ann
    position: [1, 2]
    knows: [lore]
    greeting: [Hello., Welcome.]
    says: {price_from: ["{price}"]}
    sells: {ham: 3}
    buys: {pig: 2}
    behaviour: [{round: sty}]
    deck: rats
    skill: uct 5
  bob: {<<: *ann, name: Bob}
items: {ham: {aliases: [meat], limit: 2}, egg: }
creatures: {pig: {positions: [[1, 2]], behaviour: {walk: owner}}}
trees: {round: {params: [to], tree: {walk: $to}}}
quests: {q: {giver: ann, goal: {has: ham}, reward: [{walk: them}]}}
cards: {rat: {cost: 1, power: 1, toughness: 1, does: {damage: 1}}}
decks: {rats: {cards: {rat: 10}}}
says: {price_amount: "{count}"}
english: {words: [a]}
""",
    "knowledge/lore.yaml": """
facts:
  ham: {price: 3, location: pig, when: {done: q}}
  pig:
    aliases: [hog]
    location: [{value: [1, 2], when: {has: ham}}, sty]
    about: {value: [Fat., Pink.], hidden: true}
predicates: {food: {asked_as: [eat], answer: "{value}"}}
english: {words: {a: b}}
""",
}
TOKEN = re.compile(r"[\w$]+|\[[^][]*\]|\{[^{}]*\}")
STRANGERS = [
    "",
    "''",
    "[]",
    "{}",
    "[[a]]",
    "{a: b}",
    "[{a: b}]",
    "-1",
    "1e999",
    "*ann",
    "<<",
    '"\\e"',
]


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_game_loads_or_is_refused_with_lines_and_fixes(tmp_path, seed):
    draft, rng, refused = Draft(tmp_path), random.Random(seed), 0
    draft.load(SOUND)
    for _ in range(150):
        file, text = rng.choice(list(SOUND.items()))
        for _ in range(rng.randint(1, 3)):
            start, end = TOKEN.search(text, rng.randrange(len(text) // 10 * 9)).span()
            text = (
                text[:start] + rng.choice(rng.choice([STRANGERS, TOKEN.findall(text)])) + text[end:]
            )
        try:
            draft.load(SOUND | {file: text})
        except GameError as error:
            refused += 1
            for problem in error.problems:
                assert 1 <= problem.line <= SOUND[problem.file].count("\n") + 1, problem
                assert problem.fix, problem
    assert 0 < refused < 150
