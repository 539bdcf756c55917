# NPCs say these first ones, so each can reword them under its own `says:`.
sold: "Sold, {name}: {goods} for {price}."
bought: "I will take {goods}, {name}. Here you are: {price}."
cannot_afford: "That is {price} for {goods}, {name}, and you have {purse}."
gift_sell: 'I will not take {goods} for nothing, {name}. Say "sell {goods}", and I will pay {price}.'
gift_buy: 'I will not take {goods} for nothing, {name}. Say "buy" and what you want.'
gift_quest: "I cannot use {goods} yet, {name}. Remember what I asked of you. {task}"
gift_unwanted: "I have no use for {goods}, {name}. Ask around for somebody who has."

how_many: How many {goods}? Type a number.
how_many_held: 'You have {goods}. How many? Type a number, or "all".'
how_much_staked: Duels are played for {coins}. How many will you stake? Type a number.
which_goods: Which do you mean? Type {choices}.
which_goods_or_all: 'Which do you mean? Type {choices}, or "all".'
confirm_drop: 'Drop {goods}? Type "yes" or "no".'
confirm_take: 'Pick up {goods}? Type "yes" or "no".'
confirm_give: 'Give {goods} to {name}? Type "yes" or "no".'
called_off: Nothing changes hands.

no_seller: "Nobody in earshot sells {goods}. Ask who does."
no_buyer: "Nobody in earshot buys {goods}. Ask who does."
no_pile: "There {are} no {goods} lying about here."
no_piles: There is nothing lying about here.
have_none: "You have no {goods}."
have_only: "You have only {goods}."
bound: "You cannot part with your {goods}."
littered: There is too much lying on the ground already.
lacks: "{name} does not have {goods}."
full: "{name} can keep no more than {goods}."
too_late: Things have changed, and that can no longer be done.
save_busy: The save is falling behind, so nothing has changed hands. Try again in a moment.
save_disk_full: "That could not be saved, so nothing has changed: the server's disk is full."
save_disk_failing: "That could not be saved, so nothing has changed: the server cannot write to its disk."
save_gone: "That could not be saved, so nothing has changed: the server's save file has been deleted or damaged."
save_repeated: That has been done already.
last_duel: "Your last duel ended as you left. {news}"
no_saves: This world keeps no saves.

you_give: "You give {goods} to {name}."
you_offer: "You hold out {goods} to {name}."
gift_returned: "{name} hands {goods} back to you."
gift_spare: "{name} needs no more, and hands {goods} back to you."
gift_ignored: "{name} does not take {goods} just now, so nothing changes hands."
gift_unanswered: "{name} is lost in thought and does not take {goods}. Try again in a moment."
gives_you: "{name} gives you {goods}."
you_drop: "You drop {goods}."
drops: "{name} drops {goods}."
you_release: "You tie {goods} up here, for anybody to take."
you_take: "You pick up {goods}."
you_receive: "You receive {goods}."
you_hand_over: "You hand over {goods}."

inventory: "You have {goods}."
inventory_empty: You have nothing.
quest_started: "New quest: {title}. {summary}"
quest_done: "Quest complete: {title}."
task: "{title}: {summary}"
task_progress: "{task} You have {shares}."
task_share: "{held} of {count} {goods}"
task_done: "{title}: done."
no_tasks: Nobody has asked you to do anything yet.

the_creature: "The {kind}"
creature_hurt: "{by} attacks your {kind}!"
creature_taken: "{by} has taken your {kind}."
creature_beaten: "{by} drives off the {kind}."
creature_becomes: "Your {kind} is now {a} {new}."
creature_leaves: "The {kind} takes leave of you."
