"""Queries that put facts together. They see only what `Informant.open_tables` gives them.

A query is written in `algebra`. `findings` answers it by way of `sets`, which follows `links` and
takes `measures`. These work on arrays, in which each thing is a number:

- `shelves` has one book's, with its secrets;
- `atlas` has the things in all of one NPC's books;
- `columns` has one predicate's facts, as they hold for one player;
- `tables` has every column that one line needs.
"""
