# What NPCs say around the replies that an author has written.
answer_yes: "yes"
answer_no: "no"
# {words} are those of the reply's nearest example.
confirm: "\"{words}\" Is that what you mean?"
confirm_again: Is that what you meant, yes or no?
misheard: Then I misheard you.
ask_again: "I did not follow that. {question}"
repeat: "I asked you: {question}"
# For a yes or a no that comes some lines after the question.
return_to: "To go back to what I asked: {question}"
let_go: Never mind, then.
# In place of a line that was for once only, or whose `do` cannot be done.
spent: We have settled that already.
needs: "For that you would need {goods}."
cannot: That cannot be done just now.

usage_show: "show GOODS [to NAME]"
help_show: Let somebody see a thing, and keep it
shows: "shows {goods} to {name}."
shows_all: "holds up {goods}."
not_held: You have no such thing to show me.
shrug: It means nothing to me.
