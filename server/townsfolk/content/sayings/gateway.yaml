# What a player reads on the way in and out. A game rewords any of these under `says:`.
reached: "You have reached {world}."
ask_name: What is your name?
name_in_use: Someone by that name is already here. Choose another.
name_registered: That name is registered. If it is not yours, send an empty line.
name_is_password: That is a password, so it was not taken for a name.
ask_password: "Password:"
password_wrong: Wrong password.
password_tries: Too many wrong passwords. Goodbye.
password_wait: "Too many wrong passwords. Try again in {seconds} seconds."
password_unspoken: That looks like a password, so nobody heard it.
login_late: "You did not log in within {seconds} seconds. Goodbye."
login_quit: Goodbye.

ask_new_password: "Choose a password:"
ask_password_again: "Type the password again:"
password_short: "A password needs at least {least} characters."
password_mismatch: The passwords do not match.
password_changed: Your password is changed.
register_cancelled: No password was set. Type /register to try again.
register_failed: "{fault} Type /register to try again."
register_alone: "That may hold a password, so nobody heard it. To set one, type /register by itself. To speak aloud, start with: say"
registered: "You are registered. Log in as {name} to carry on where you leave off."

plain_on: "Plain mode is on: no colour and no wrapping."
plain_off: Plain mode is off.
still_here: Still here.
choice_row: "{number}. {choice}"

line_too_long: "That line is too long: the limit is {most} characters."
flooding: "Slow down: you are sending lines too fast. The limit is {rate} a second; {waiting} can wait their turn, and any more are dropped."
flooded: You have sent far too many lines. Goodbye.
stalled: Too much text is waiting for your client to read it. Goodbye.
garbled: "{count} messages made no sense. Goodbye."
address_full: "Too many connections from your address: the limit is {most}."
world_full: "The world is full: the limit is {most} connections. Try again later."

resumed_elsewhere: You have connected from somewhere else.
kicked: "An operator has disconnected you. {reason}"
kicked_earlier: "An operator ended your last visit. {reason}"
banned: "You are banned from this world. {reason}"
closing: The world is closing. Goodbye.
server_fault: Something went wrong on the server, and has been logged.
