"""Queries that put facts together. They see only what `Informant.open_tables` gives them."""
