# What traders and card players say before anything changes hands. Each can reword these.
offer_to_sell: "That would be {price} for {goods}. Is it a deal?"
offer_to_buy: "I pay {price} for {goods}. Is it a deal?"
deal: "yes"
offer_declined: As you like. Another time, perhaps.
offer_stands: Take your time. Is it a deal, or not?
offer_how_many: "It is {price} for {goods}. How many would you like?"
offer_part: "{price} for {goods}"
offer_to_sell_which: "That would be {terms}. Which shall it be?"
offer_to_buy_which: "I pay {terms}. Which shall it be?"
offer_all: all of them
offer_in_part: I deal in only some of that.

# What stands in the way, as `cannot_afford` does. `offer_fewer` follows if a smaller trade would do.
offer_over_limit: "You can keep no more than {most}, {name}."
offer_too_many: "You can keep no more than {most}, {name}, and you have {held} already."
offer_too_few: "You have only {held}, {name}."
offer_none_held: "I pay {price} for {goods}, {name}, but you have none."
offer_nothing_wanted: You have nothing that I buy.
offer_fewer: "Shall we say {goods}, for {price}?"

# Said to a haggler, unless the NPC knows an `about` for the subject `discount` or `credit`.
no_discount: I do not haggle.
no_credit: I give no credit.

budget: "For {coins} you can have {goods}."
budget_too_small: "I have nothing for {coins}. The least is {price} for {goods}."

# To `want an ale?`, from one who does not sell it.
gift_declined: "That is kind, but keep your {goods} for now."
gift_unheld: "That is kind, but you have no {goods} to offer."

refer_seller: "I do not sell {goods}. Ask {npc}, {way}."
refer_seller_unplaced: "I do not sell {goods}. Ask {npc}."
refer_buyer: "I do not buy {goods}. Ask {npc}, {way}."
refer_buyer_unplaced: "I do not buy {goods}. Ask {npc}."

offer_duel: "A game of cards for {stake}. Shall I deal?"
offer_duel_unstaked: A game of cards with nothing at stake. Shall I deal?
offer_duel_purse: "You have only {stake}."
