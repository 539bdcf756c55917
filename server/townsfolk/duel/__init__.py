"""The tavern card game: its rules, what a seat sees of them, and three computer players."""
