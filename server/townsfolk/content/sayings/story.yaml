# Journals, things that are looked at, and endings. A game rewords any of these under `says:`.
journal: "Your journal:"
journal_page: "Your journal, page {page} of {pages}:"
journal_more: "For more, type: journal {next}"
journal_empty: Your journal is empty. What people tell you is written in it.
journal_nothing: "Your journal has nothing on '{subject}'."
journal_subject: "{subject}"
journal_told: "{name}: {words}"
journal_seen: "You saw: {words}"
journal_disputed: "Accounts differ ({predicate}):"
journal_way: "{note} (From here: {way}.)"

ending: "*** {title} ***"
endings_found: "You have found {found} of {total} endings."
story_over: The story is over. Type restart to begin again, journal to look back, or quit.
story_goes_on: You can play on, or type restart to begin again.
restart_sure: Start again from the beginning? You will lose your belongings and your journal. Type yes or no.
restart_staked: You have coins on a duel. Finish it first.
restarted: The story begins again.
