from townsfolk.knowledge import Book, Fact, Index, Informant, Subject
from townsfolk.messages import Query


def book(hidden=False, aliases=(), when=None, **subjects):
    entries = {key: Subject(key, f, 1, aliases, hidden, when) for key, f in subjects.items()}
    return Book(f"file {id(entries)}", entries, {})


def fact(value, **more):
    return (Fact((value,), "file", 1, **more),)


def informant(*books, others=()):
    index = Index([*books, *others], [], list)
    return Informant(index, books, lambda condition: condition(None), lambda body: False)


def never(_):
    return False


def test_a_later_book_overrides_only_while_its_condition_holds():
    shared = book(pig={"price": fact("5")})
    for open_now, price in ((True, "2"), (False, "5")):
        sale = book(pig={"price": fact("2", when=lambda _, result=open_now: result)})
        assert informant(shared, sale).answer(Query("pig", "price")).claims[0].values == (price,)


def test_a_hidden_fact_is_found_but_not_brought_up():
    knows = informant(book(pig={"price": fact("5"), "weakness": fact("ears", hidden=True)}))
    assert knows.answer(Query("pig", "weakness"))
    assert list(knows.open_predicates("pig")) == ["price"]
    assert knows.listing(Query("", "weakness")) is None


def test_a_hidden_subject_exists_only_by_its_whole_name():
    secret = book(hidden=True, hoard={"size": fact("vast")})
    assert informant(secret).answer(Query("hoard", "size", named=True))
    assert informant(secret).answer(Query("hoard", "size")) is None
    for knows in informant(secret), informant(others=[secret]):
        assert knows.earned(["hoard"], named=True) == ("hoard",)
        assert knows.earned(["hoard"], named=False) == ()


def test_a_guarded_alias_does_not_lead_to_a_subject_that_is_open():
    public = book(duke={"age": fact("50")})
    for when, earned in ((never, ()), (lambda _: True, ("duke",))):
        secret = book(aliases=("beggar",), when=when, duke={})
        found = dict(Index([public, secret], [], list).names())["beggar"]
        assert informant(public, secret).earned([found], named=True) == earned


def test_no_number_of_guarded_facts_crowds_out_an_open_one():
    guarded = {f"pig {n}": {"location": fact("The Sty.", when=never)} for n in range(500)}
    knows = informant(book(**guarded, sow={"location": fact("the sty")}))
    answer = knows.holders(Query("", "location", True), "the sty", bool)
    assert [claim.key for claim in answer.claims] == ["sow"]
    assert [claim.key for claim in knows.listing(Query("", "location")).claims] == ["sow"]
