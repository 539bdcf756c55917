# What the world tells players. A game rewords any of these under `says:`.
welcome: "Welcome to {world}, {name}. Type a question to ask it aloud, or help for the commands."
welcome_back: "Welcome back to {world}, {name}."
taken_over: You have connected from somewhere else, so this connection is closing.
quit: "Goodbye, {name}."
joins: "{name} arrives."
leaves: "{name} leaves."
comes: "{name} arrives from the {bearing}."
goes: "{name} leaves to the {bearing}."
mind_absent: "{npc} is lost in thought and cannot answer just now. Try again in a moment."
mind_busy: "{npc} is being asked too much at once, and missed that. Ask again in a moment."
muted: You have been muted, so nobody hears you.
called_in_vain: "{name} is out of earshot, {metres} {unit} {bearing}."
unheard: Nobody is in earshot. Type look to see who is near, and go to them.
say_soon: You will say that when you get there.
whispers: "{name} whispers to {listener}: {words}"
whispers_to_you: "{name} whispers to you: {words}"
not_in_earshot: "There is nobody in earshot whom '{name}' clearly names."
whisper_unsent: "There is nobody in earshot whom '{name}' clearly names, so nothing was said. To speak aloud, start with: say"

name_imitates: "That name is too like {npc}, who lives here."
name_too_long: "A name has at most {most} characters."
name_malformed: "A name is one word with no colon in it, and does not start with / or *."
name_is_address: A name cannot be an IP address.
name_shared: "{npc} lives here now, so others know you as {name}. You log in as before."
# One word, so that it can be typed after `whisper`.
namesake: "{name}(player)"
name_mixes_alphabets: A name keeps to one alphabet.

who: "Playing now ({count}): {names}."
who_crowd: "{count} are playing, among them {names}."

look: "It is {time}. You see:"
look_nothing: "It is {time}. There is nothing in sight."
seen_at: "{name}, {metres} {unit} {bearing}"
seen_here: "{name}, right here"
yours: "your {name}"
several: "{name} ({count})"

set_off: "You set off to walk {metres} {unit} {bearing}."
set_off_to: "You set off for {place}, {metres} {unit} {bearing}."
step: You take a step or two.
arrived: You arrive.
arrived_at: "You arrive at {place}."
goal_gone: "{name} is gone, so you stop."
already_there: "You are at {place} already."
stopped: You stop.
standing: You are standing still.
which_place: "Which do you mean: {choices}?"
unknown_place: "You do not know the way to {name}. Ask somebody where it is."
