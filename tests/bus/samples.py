"""A message of every kind, with every field in use somewhere."""

from townsfolk import messages as m

AWKWARD = 'a "quoted" \\ {0} %s #/+ café 豚 🐖 \u2028 \x00'
LINE = m.Line(
    AWKWARD,
    (m.Link(0, 1, "pig"),),
    (m.Citation("pig", "about", "knowledge/village.yaml:9"),),
    (m.Direction("sty", (-7.0, -9.5), 27, "south west", "place:sty"),),
    ("where is the sty?",),
    (m.Choice("the pig", "pig", "about"),),
)
QUERY = m.Query("pig", "about", True, True, 12)
PENDING = (m.Option("the pig", QUERY, m.Order("buy", "pig", 2)),)
MEMORY = m.Memory("npc0", (QUERY,), ("sty",), PENDING, ((5, 1),))
SHEET = m.Sheet({"coin": 3}, {"mood": "no"}, {"land": "started"})
PLAYER = m.Sight("player:rillan", "player", "", "Rillan", (0.1, 1e-9), None, SHEET, "d1")
TICK = m.Tick(12.2, 23.999, (("npc0", (-1e6, 1 / 3)),))
SPEAK = m.Speak("npc0", (LINE,), "player:rillan", "greet")

TALE = m.Tale("thief", "{name} stole a pig.")
RUMOURED = m.Rumoured(
    (m.Rumour(1, "knowledge/a.yaml", (("pig", "age"),)), m.Rumour(2, tale=TALE, player="Rillan")),
    (3,),
    (m.Hearing("npc0", (("npc1", (1, 2)),)),),
)

NEWS = [
    RUMOURED,
    PLAYER,
    m.Sight("creature:7", "creature", "pig", "pig", (1.0, 2.0), "player:rillan"),
    m.Gone("pile:9"),
    m.Learnt("player:rillan", (m.Clue("pig", "about", "npc0"),), is_all=True),
    m.Examine(8, "player:rillan", "desk"),
    m.WorldFlags({"alarm": "yes"}),
    TICK,
    m.Snapshot(TICK, (PLAYER,)),
    m.Heard(7, "player:rillan", AWKWARD, (3.0, 4.0), ("npc1", "npc0"), MEMORY, False, True),
    m.Happened("npc0", "give", "player:rillan", "ham", True, "g1", 2),
    m.Inspect(("npc0", "creature:7")),
]
OFFER = m.Offer(
    "npc0",
    m.Rank.LEAD,
    LINE,
    QUERY,
    "gist",
    ("sty",),
    PENDING,
    5,
    1,
    m.Order("buy"),
    m.Gap("elf", "age"),
)
GUARDS = m.Guard("goods", "coin", least=1, most=5), m.Guard("flags", "mood", "no")
VANISH = m.Deed("d4", "creature:7", "vanish")
NOTE = m.Note("pig", "about", AWKWARD, "npc0", 7)
ACTS = [
    SPEAK,
    m.Walk("npc0", (1.5, 2.5), 2.0, 1.0),
    m.Walk("npc0", "player:rillan"),
    m.Walk("npc0", None),
    m.Deal("d1", "npc0", "player:rillan", {"coin": -2}, {"a": ("", "b")}, {"q": "done"}, (SPEAK,)),
    m.Deal("d3", "npc0", "player:rillan", guards=GUARDS, gifts={"g1": 2}, deed=VANISH),
    m.Deal("d5", "npc0", "", counters={"trust": -1}, world_flags={"alarm": ""}, notes=(NOTE,)),
    m.Examined(8, "npc0", AWKWARD, m.Deal("d6", "npc0", "player:rillan", {"key": 1})),
    m.GiftReply("npc0", "g1", "later"),
    m.Deed("d2", "npc0", "attack", "creature:7"),
    m.Doing({"npc0": "rounds > walk"}, {"npc1": "ZeroDivisionError()"}),
]
PROPOSALS = [m.Offers(7, ("npc0",), (OFFER,)), *ACTS]

ODD_VALUES = [None, True, -1, 2**70, 1e308, float("nan"), "", "\ud800", "x" * 999, [], [[]], {}]


def mutate(chance, value):
    """The same JSON but for one value or key, somewhere inside."""
    if not isinstance(value, list | dict) or not value or chance.random() < 0.1:
        return chance.choice(ODD_VALUES)
    value = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.1:
        del value[key]
    else:
        value[key] = mutate(chance, value[key])
    return value
