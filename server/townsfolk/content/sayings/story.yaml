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

look_closer: "You could examine: {names}."
examine_far: "{name}, {metres} {unit} {bearing}. Go nearer to see more."
examine_soon: You will look when you get there.
no_deed: Nothing comes of that. Type help to see what you can do.
take_fixture: You take a closer look instead.
examine_plain: "You have {goods}, and see nothing special."
examine_nothing: You see nothing like that worth a closer look.
examine_what: Examine what? Type look to see what is here.
examine_later: You cannot make it out just now. Try again in a moment.

# Answers to `why?` and `who told you that?`, when the author has written none.
# {teller} told the speaker, and it began with {origin}.
why_own: I cannot give you a reason for that.
why_heard: "I cannot tell you why. I only have it from {teller}."
why_heard_onward: "I cannot tell you why. I only have it from {teller}, and it came from {origin}."
why_of_nothing: Why what? Ask me about something first.
source_own: That is not hearsay. You have my own word for it.
source_heard: "I have it from {teller}."
source_heard_onward: "I have it from {teller}, and it came from {origin}."
source_of_nothing: I have not told you anything of that. Ask me about something first.

page_journal: Journal
page_journal_search: Search the journal
page_journal_nothing: Nothing here has those words.
page_journal_older: "Look through all of it, with {count} older"
page_journal_seen: You saw
page_story_over: The story is over. Your journal is still there to read.
page_story_goes_on: You can play on, or begin again.
page_journal_empty: What people tell you is written here.
page_journal_disputed: "Accounts differ: {predicate}"
page_endings_found: "You have found {found} of {total} endings."
