from townsfolk.knowledge import Book, Catalogue, Fact, Subject, find, find_open, open_predicates
from townsfolk.knowledge.lookup import MOST_LISTED


def book(hidden=False, **subjects):
    entries = {key: Subject(key, facts, 1, hidden=hidden) for key, facts in subjects.items()}
    return Book("file", entries, {})


def fact(value, **more):
    return (Fact((value,), "file", 1, **more),)


def holds(condition):
    return condition(None)


def test_a_later_book_overrides_only_while_its_condition_holds():
    shared = book(pig={"price": fact("5")})
    for open_now, price in ((True, "2"), (False, "5")):
        sale = book(pig={"price": fact("2", when=lambda _, result=open_now: result)})
        assert find([shared, sale], "pig", "price", holds)[1].values == (price,)


def test_what_is_hidden_is_found_but_not_brought_up():
    books = [book(pig={"price": fact("5"), "weakness": fact("ears", hidden=True)})]
    assert find(books, "pig", "weakness", holds)
    assert list(open_predicates(books, "pig", holds)) == ["price"]
    assert find_open([*books, book(hidden=True, pig={})], "pig", "price", holds) is None


def test_a_catalogue_files_values_by_key_within_a_bound():
    pigs = {f"pig {n}": {"location": fact("The Sty.")} for n in range(MOST_LISTED + 5)}
    catalogue = Catalogue(book(**pigs))
    assert catalogue.by_value["location"]["the sty"] == tuple(pigs)[:MOST_LISTED]
    assert len(catalogue.subjects["location"]) == MOST_LISTED
