# Replies that put facts together. {facts} is one or more whole sentences.
reasoned_yes: "Yes. {facts}"
reasoned_no: "No. {facts}"
reasoned_one: "{thing}. {facts}"
reasoned_at: "{thing}, at {value}."
reasoned_most: "{things}, with {count}."
reasoned_tie: "It is a tie between {things}, at {value}."
reasoned_some: "I know of {things}."
reasoned_others: "Then there are {things}."
reasoned_cut: "{some} and {count} more"
reasoned_count_such: "I know of {count} such {things}."
reasoned_count_of: "I know of {count} {things}."
reasoned_count_named: "I know of {count}: {things}."
reasoned_none: I know of none.
reasoned_unsettled: "{dont_know}"
reasoned_each: "{amount} for {thing}"
reasoned_figures: "It comes to {figures}."
reasoned_total: "It comes to {amount} in all."
reasoned_average: "It comes to {amount} on average."
reasoned_difference: "The difference is {amount}. {facts}"

# The player's own affairs.
you_have: "You have {goods}."
you_have_none: "You have no {goods}."
you_have_nothing: You have nothing.
you_can_afford: "{facts} You have {purse}, which is enough."
your_quest_counts: "You have {held} of {count} {words}."
you_can_afford_some: "{facts} You have {purse}, which is enough for {count}."
you_cannot_afford: "{facts} You have {purse}, so you need {more} more."
your_quest: 'Your quest is "{title}". {summary}'
your_quest_untold: 'Your quest is "{title}".'
your_quest_needs: "You have {goods}, so you need {more} more."
your_quest_needs_no_more: "You have {goods}, which is enough."
you_have_no_quest: You have no quest at the moment.
company: "You could talk to {things}."
surroundings: "Near you are {things}."
thing_at: "{thing} ({way})"
no_company: I know of nobody else to send you to.
