import pytest


def facts(**locations):
    return "facts:\n" + "".join(f"  {key}: {{location: {at}}}\n" for key, at in locations.items())


@pytest.mark.parametrize(
    ("lore", "line", "loop"),
    [
        (facts(pig="pig"), 2, "pig -> pig"),
        (facts(flea="sty", pig="Sty", sty="pig"), 3, "pig -> sty -> pig"),
        (facts(pig="pen, aliases: hog", pen="hog"), 2, "pig -> pen -> pig"),
    ],
)
def test_a_location_that_leads_back_to_itself_is_named(draft, lore, line, loop):
    expected = f"knowledge/lore.yaml:{line}: this location leads back to itself: {loop}. "
    assert draft.error(lore=lore).startswith(expected)


def test_a_trail_ends_at_a_place(draft):
    game = draft.load({"world/p.yaml": "places: {sty: {position: [0, 0]}}"}, lore=facts(sty="sty"))
    assert "sty" in game.books["lore"].subjects


def test_a_loop_over_files_counts_only_where_one_npc_knows_it_all(draft):
    draft.load({"knowledge/other.yaml": facts(sty="pig")}, lore=facts(pig="sty"))
    assert "pig -> sty" in draft.error(town="npcs: {a: {position: [0, 0], knows: [lore, other]}}")
    draft.load(
        {"knowledge/last.yaml": facts(sty="[1, 2]")},
        town="npcs: {a: {position: [0, 0], knows: [lore, other, last]}}",
    )


def test_a_long_loop_is_one_short_error(draft):
    error = draft.error(lore=facts(**{f"s{n}": f"s{(n + 1) % 5000}" for n in range(5000)}))
    assert "s11 -> ... -> s0" in error
