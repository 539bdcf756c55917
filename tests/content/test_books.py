import pytest


def test_a_fact_knows_its_values_file_and_line(draft):
    pig = draft.subjects("""
        facts:
          Wild_Pig:
            aliases: hog
            About: It eats acorns.
            food: [acorns, scraps]
        """)["wild pig"]
    [about], [food] = pig.facts.values()
    assert (pig.name, pig.aliases, pig.line, list(pig.facts)) == (
        "Wild_Pig",
        ("hog",),
        2,
        ["about", "food"],
    )
    assert (about.values, about.file, about.line) == (
        ("It eats acorns.",),
        "knowledge/lore.yaml",
        4,
    )
    assert food.values == ("acorns", "scraps")


def test_subjects_and_values_stay_as_typed(draft):
    facts = draft.subjects("facts:\n  no: {a: yes, b: 12:30, c: 010, d: 1.10}")["no"].facts
    assert [fact.values[0] for (fact,) in facts.values()] == ["yes", "12:30", "010", "1.10"]


@pytest.mark.parametrize(
    ("written", "values", "position"),
    [
        ("[-7, 9.5]", (), (-7, 9.5)),
        ("{value: [1e3, 2e3]}", (), (1000, 2000)),
        ("sty", ("sty",), None),
        ("[sty, wood]", ("sty", "wood"), None),
    ],
)
def test_a_location_is_a_position_or_words(draft, written, values, position):
    [fact] = draft.subjects(f"facts:\n  pig:\n    location: {written}")["pig"].facts["location"]
    assert (fact.values, fact.position) == (values, position)


@pytest.mark.parametrize(
    "written", ["[1]", "[1 2]", "[1,5, 2,5]", "[1, north]", "[\u22127, 9]", "[1e99, 0]"]
)
def test_a_mistyped_position_is_never_taken_for_words(draft, written):
    error = draft.error(lore=f"facts:\n  pig:\n    location: {written}")
    assert error.startswith("knowledge/lore.yaml:3: 'location' ")


def test_cases_hold_under_their_own_condition_and_their_subjects(draft):
    draft.write({"world/items.yaml": "items: {key: , map: }"})
    door = draft.subjects("""
        facts:
          door:
            hidden: yes
            about:
              - {value: It opens., when: {has: Key}, hidden: true}
              - It is shut.
            when: {has: map}
        """)["door"]
    opens, shut = door.facts["about"]
    assert (door.hidden, opens.hidden, shut.hidden, opens.line, shut.line) == (
        True,
        True,
        False,
        5,
        6,
    )
    owned = [{"key", "map"}, {"map"}, {"key"}]
    assert [opens.when(goods) for goods in owned] == [True, False, False]
    assert [shut.when(goods) for goods in owned] == [True, True, False]


def test_subjects_can_share_facts_through_anchors(draft):
    subjects = draft.subjects("""
        facts:
          pig: &beast {legs: 4, food: acorns}
          sow: *beast
          cow: {<<: *beast, food: grass}
          <<: {hen: {legs: 2}}
        """)
    assert {
        key: [fact.values[0] for (fact,) in s.facts.values()] for key, s in subjects.items()
    } == {
        "pig": ["4", "acorns"],
        "sow": ["4", "acorns"],
        "cow": ["grass", "4"],
        "hen": ["2"],
    }


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("Pig: {about: x}", "'Pig' is the same name as 'pig' on line 2"),
        ("cow: {about: x, About: y}", "'About' is the same name as 'about'"),
        ("cow: A big beast.", "goes under 'about'"),
        ("cow: {price: }", "'price' is empty"),
        ("cow: {price: []}", "'price' is empty"),
        ("cow: {price: {cheap: 3}}", "has no 'value'"),
        ("cow: {price: {value: 3, hiden: true}}", "Did you mean 'hidden'?"),
        ("cow: {price: [3, {value: 4, when: {has: coin}}]}", "never reached"),
        ("cow: {price: {value: 3, when: {has: coins}}}", "Did you mean 'coin'?"),
        ("cow: {hidden: maybe}", "true or false"),
        ("'': {about: x}", "a name has 1 to 200 characters"),
    ],
)
def test_each_faulty_subject_is_one_error_at_its_line(draft, entry, said):
    error = draft.error(lore=f"facts:\n  pig: {{about: x}}\n  {entry}\n")
    assert error.startswith("knowledge/lore.yaml:3: ") and said in error


def test_two_spellings_of_a_predicate_clash_though_each_was_seen_before(draft):
    lore = "facts:\n  a: {age: 1}\n  b: {Age: 1}\n  c: {age: 1, Age: 2}"
    assert draft.error(lore=lore).startswith("knowledge/lore.yaml:4: 'Age' is the same name")


@pytest.mark.parametrize(
    ("fact", "said"),
    [
        ("about: [Well, hello]", "two separate items"),
        ("price: [1,000]", "two separate items"),
        ("location: 12, 10", "[x, y]"),
        ("locaton: sty", "Did you mean 'location'?"),
        ("alias: hog", "Did you mean 'aliases'?"),
    ],
)
def test_a_likely_slip_is_a_warning(draft, fact, said):
    draft.load(lore=f"facts:\n  pig:\n    owner: [Gorun, the butcher]\n    {fact}")
    [warning] = draft.warnings
    assert warning.startswith("knowledge/lore.yaml:4: warning: ") and said in warning


def test_phrasings_of_a_predicate_are_merged_over_files(draft):
    game = draft.load(
        {"knowledge/z.yml": "predicates:\n Food: {asked_as: [eat, diet], answer: 'Eats {value}.'}"},
        lore="predicates:\n  food: {asked_as: eat}",
    )
    food = game.predicates["food"]
    assert (food.asked_as, food.answer) == (("eat", "diet"), "Eats {value}.")
    assert game.books["lore"].predicates["food"].answer is None


def test_an_answer_may_use_only_placeholders_that_are_filled(draft):
    error = draft.error(lore="predicates:\n  food:\n    answer: A {subjet} eats {value}.")
    assert error.startswith("knowledge/lore.yaml:3: ") and "Did you mean '{subject}'?" in error


def test_a_subject_may_be_named_and_nothing_more(draft):
    assert draft.subjects("facts:\n  mill:\n  sty: {}")["mill"].facts == {}


@pytest.mark.parametrize("top", ["usual: &beast {legs: 4}", "kinds:\n  beast: &beast {legs: 4}"])
def test_a_section_of_any_name_may_hold_anchors(draft, top):
    assert list(draft.subjects(f"{top}\nfacts:\n  pig: {{<<: *beast}}")["pig"].facts) == ["legs"]


@pytest.mark.parametrize("lore", ["fact:\n  pig: &a {legs: 4}", "kinds:\n  a: &a {}\n  pig: {}"])
def test_anchors_excuse_no_misplaced_facts(draft, lore):
    assert "there is no section" in draft.error(lore=lore)
