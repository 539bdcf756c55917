from townsfolk.knowledge import Grapevine
from townsfolk.messages import Hearing, Rumour, Rumoured


def test_an_edition_lasts_until_that_npc_hears_or_forgets_something():
    first, second = (Rumour(id, "lore", (("pig", "age"),)) for id in (1, 2))
    grapevine = Grapevine(Rumoured((first, second), (), (Hearing("ann", (("bo", (1,)),)),)))
    edition = grapevine.edition("ann")
    grapevine.apply(Rumoured((), (), (Hearing("cy", (("bo", (2,)),)),)))
    assert grapevine.edition("ann") is edition
    for news in (
        Rumoured((), (), (Hearing("ann", (("cy", (2,)),)),)),
        Rumoured((Rumour(1, "lore", (("pig", "price"),)),), (), ()),
        Rumoured((), (2,), ()),
    ):
        grapevine.apply(news)
        assert grapevine.edition("ann") is not edition
        edition = grapevine.edition("ann")
