"""Rumours in the save: a row for each, and a row for all that each NPC has heard."""

import sqlite3

from pydantic import TypeAdapter

from townsfolk.messages import Hearing, Rumour, Rumoured
from townsfolk.store.writer import Change

_RUMOUR = TypeAdapter(Rumour)
_HEARING = TypeAdapter(Hearing)


def read_rumours(db: sqlite3.Connection) -> Rumoured:
    rumours = db.execute("SELECT rumour FROM rumours ORDER BY id").fetchall()
    hearings = db.execute("SELECT hearing FROM hearings ORDER BY npc").fetchall()
    return Rumoured(
        rumours=tuple(_RUMOUR.validate_json(text) for (text,) in rumours),
        hearings=tuple(_HEARING.validate_json(text) for (text,) in hearings),
    )


def rumour_change(news: Rumoured) -> Change:
    def change(db: sqlite3.Connection) -> None:
        db.executemany("DELETE FROM rumours WHERE id = ?", [(id,) for id in news.forgotten])
        for rumour in news.rumours:
            text = _RUMOUR.dump_json(rumour, exclude_defaults=True).decode()
            db.execute("REPLACE INTO rumours VALUES (?, ?)", (rumour.id, text))
        for hearing in news.hearings:
            if hearing.tellings:
                text = _HEARING.dump_json(hearing).decode()
                db.execute("REPLACE INTO hearings VALUES (?, ?)", (hearing.npc, text))
            else:
                db.execute("DELETE FROM hearings WHERE npc = ?", (hearing.npc,))

    return change
