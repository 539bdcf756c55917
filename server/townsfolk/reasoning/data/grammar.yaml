# How words combine. Each rule is a pattern, and what it means.
#
# In a pattern, `a|b` and `(a b|c|)` are choices, which do not nest, `word` is a word in any of its forms, `$class` is a
# list in words.yaml, `Phrase` is a section of this file, and `ENTRY` is found by lattice.py. A digit
# tells two of a name apart. Articles and idle words are passed over everywhere.
#
# A meaning is built from the pattern's parts, the classes of knowledge/survey/algebra.py and
# reasoning/own.py, and the functions in meanings.py, comparing.py and inquiries.py.
# `+ 1` makes a reading less likely.

Line:
  Ask: Ask
  Ask ($anywhere|$in WORLD): Ask + 0.7
  Own: Own
  $budget AMOUNT $suffices Things: Whether(Things, Compared(PRICE, "<=", AMOUNT))
  $budget AMOUNT (do|) $buy|$afford Things: Whether(Things, Compared(PRICE, "<=", AMOUNT))
  $budget AMOUNT what Group $buy|$afford: Which(where(Group, Compared(PRICE, "<=", AMOUNT)))
  $budget AMOUNT what $buy|$afford: Which(where(ANYTHING, Compared(PRICE, "<=", AMOUNT)))
  Polar ($tag|): Polar
  $whether Said: Said
  Said $tag: Said
  Things Comp: granted(ASKED, whether(Things, numeric(Comp))) + 0.8
  Said: granted(ASKED, Said) + 0.6
  Things Comp2: granted(ASKED, whether(Things, telling(Comp2))) + 0.9
  Things Comp $tag: whether(Things, Comp) + 0.3
  (Ranking Either|Either Ranking): chosen(Either, Ranking) + 0.3
  $of_these Things Choice: chosen(Things, Choice)
  $of_these Things what Group Pred2: chosen(Things, Pred2) + 0.1
  Choice ($of_these|) Options: chosen(Options, Choice)
  Choice $of_these Things: chosen(Things, Choice)
  Options Choice: chosen(Options, Choice)
  what Group Pred ($of_these|) Options: chosen(Options, Pred)
  be Either Rank: chosen(Either, Rank)
  do Either Pred: chosen(Either, Pred)
  be Things MORE or MORE2 than Things2: chosen(both(Things, Things2), extreme(MORE))

# With no verb: `more gold, Ann or Bob`.
Ranking:
  Rank|Utmost: either(Rank, Utmost)

Choice:
  (what|what one|who) Pred: Pred
  (what|what one|who) Rank: Rank + 0.3
  what Group Pred: Pred + 0.1

Ask:
  ($list|) Things ($there_are|): which(Things) + 0.3
  ($list|what be|who be) NOUNS ($there_are|): Which(Roles(NOUNS)) + 1
  (what|who) be Things ($there_are|): which(Things)
  (what|who) Things be: which(Things) + 0.3
  what ($sorts_of|) Group ($there_are|): which(Group) + 0.3
  what ($sorts_of|) Group ($there_are|) Pred: Which(where(Group, Pred))
  what ($sorts_of|) Group $there_are Mod: Which(where(Group, Mod))
  what ($sorts_of|) Group Gap|Clause: Which(where(Group, either(Gap, Clause)))
  (what|what one) $of_these Things Pred: Which(where(Things, Pred))
  (what|what one) $of_these Things Gap: Which(where(Things, Gap))
  $of_these Things (what|what one|who) Pred: Which(where(Things, Pred))
  $of_these Things what Group Pred: Which(where(where(Group, Among(Things)), Pred))
  $in Things what Group Pred: Which(where(where(Group, Linked(IN, Things)), Pred))
  $in Things (what|who) be Things2: Which(where(Things2, Linked(IN, Things)))
  $preposition what Group Gap|Clause: Which(where(Group, either(Gap, Clause)))
  $in what Group be Things ($located|): Which(where(Group, Linked(back(IN), Things)))
  Things (be|) $in what Group: Which(where(Group, Linked(back(IN), Things)))
  Things VERB what Group: Which(where(Group, Linked(back(VERB), Things)))
  Things be NOUN of what Group: Which(where(Group, Linked(NOUN, Things)))
  (what|what one) Pred: Which(where(ANYTHING, Pred)) + 0.2
  (what|what one|who) be Rank: Which(where(THEM, Rank))
  who Pred: Which(where(WHO, Pred)) + 0.2
  who Pred2: Which(where(ANYTHING, numeric(Pred2))) + 0.6
  ($preposition|) what Unknown ($anywhere|) Gap|Clause: which(where(ANYTHING, definite(either(Gap, Clause)))) + 1
  from what Unknown|Group (be Things|Things be): Which(Values(Things, FROM)) + 0.5
  what Unknown|Group (be Things|Things be) from: Which(Values(Things, FROM)) + 0.5
  what Unknown do Things (come|hail) from: Which(Values(Things, FROM)) + 0.9
  Things (be|) VERB ($preposition|) where|what|who: Which(Values(Things, VERB)) + 0.3
  Things (be|$live) $in (Group with|Group that $have) what NOUN: Which(Values(where(Group, Linked(back(IN), Things)), NOUN))
  Things (be|$live) $in (Group with|Group that $have) (what|how many) Measure: told(where(Group, Linked(back(IN), Things)), Measure) + 0.1
  (by|) how much (do|) Things OUTDOING Things2: Figure(both(Things, Things2), measure(OUTDOING), "difference")
  (how ADJECTIVE|how many UNIT) (do|will|would|) it take to (get to|VERB $preposition|VERB) Things: told(Things, DURATION)
  Things $have what Measure: told(Things, Measure)
  Things $have how many Measure: told(Things, Measure)
  Things $have what NOUN: Which(Values(Things, NOUN))
  Things VERB ($preposition|) how many Group: Count(where(Group, Linked(back(VERB), Things)))
  (Utmost|Utmost what|Utmost who|what Utmost|who Utmost): Which(where(ANYTHING, Utmost)) + 0.6
  (Utmost what Group|what Group Utmost|Group Utmost|Utmost Group): Which(where(Group, Utmost)) + 0.6
  Group how many: Count(Group) + 0.4
  Top what Group: Which(where(Group, Top)) + 0.4
  Things what NOUN: Which(Values(Things, NOUN)) + 0.6
  whose Group Pred: Which(Values(where(Group, Pred), back(OWN))) + 0.1
  what Group $shop_for Things: Which(where(Group, Linked(SELL, Things)))
  what NOUN $shop_for Things: Which(Values(Values(Things, back(SELL)), NOUN)) + 0.1
  ($in|) what NOUN (do|can|will|be|) Things (be|) VERB ($preposition|): Which(Values(Values(Things, VERB), NOUN)) + 0.5
  Comparative Group Either: chosen(Either, extreme(Comparative)) + 0.3
  Things be what|who: which(Things) + 0.3
  (what|who) be Things $called: which(Things)
  ($list|what be|) Things ('s|) (name|names): which(Things) + 0.3
  what do Things (do|do for living|work as): Which(Values(Things, JOB)) + 0.3
  what NOUN (do|can|will|) Things (be|) VERB ($preposition|): Which(Values(Things, NOUN)) + 0.3
  what NOUN of KIND Gap: Which(Values(where(KIND, Gap), NOUN)) + 0.2
  what NOUN KIND Gap: Which(Values(where(KIND, Gap), NOUN)) + 0.4
  what NOUN VERB Things: Which(Values(Things, agreed(NOUN, VERB))) + 0.5
  (what|who) Gap: Which(where(ANYTHING, Gap)) + 0.2
  what KIND ('s|) NOUN Pred: Which(where(KIND, Linked(NOUN, where(Values(KIND, NOUN), Pred)))) + 0.4
  whose NOUN Pred: Which(Values(where(Values(ANYTHING, NOUN), Pred), back(NOUN)))
  ($in|) what NOUN (be|do) Things (have|$in|from|of|): Which(Values(Things, NOUN))
  what NOUN Things be|have: Which(Values(Things, NOUN))
  what be Measure of Things: told(Things, Measure) + 0.2
  (what be|$list|) (Things 's Measure|Measure of Things): told(Things, Measure) + 0.3
  what be NOUN (like|) where Things (be|$live): Which(Values(Values(Things, IN), NOUN))
  what be Things like: which(Things) + 0.3
  what Measure (be|do) Things (have|): told(Things, Measure) + 0.2

  where|whereabouts (be Things|Things be) ($located|): Lookup(Things, WHERE)
  where (Mod be|be Mod) Things: Lookup(Things, WHERE) + 0.6
  where (be Things|Things be) from: Which(Values(Things, FROM))
  where do Things $live: Lookup(Things, WHERE) + 1.4
  where do (they|you) keep Things: Lookup(Things, WHERE) + 0.3
  where (do|can|would|will) (i|we|you|one) find Things: Lookup(Things, WHERE)
  where (do|be|can|will|) Things (be|) VERB ($preposition|): Which(Values(Things, VERB))
  (when|what time|at what time|at what hour|what year|in what year) (do|be|can|will|) Things (be|) VERB ($preposition|): lookup(Things, amount(VERB))
  (when|what time|at what time) (do|be|) Things NOUN: Which(Values(Things, NOUN)) + 0.4
  (where|who) $buy Things (from|): Which(Values(Things, back(SELL)))
  how ADJECTIVE (be Things|Things be): told(Things, ADJECTIVE)
  how ADJECTIVE (can|do) Things $goes: told(Things, ADJECTIVE) + 0.3
  how ADJECTIVE (be|) Measure (do|) (Things $have|of Things): told(Things, Measure)
  how much|ADJECTIVE be Gauge: told(first(Gauge), second(Gauge)) + 0.1
  (how much|how ADJECTIVE|for how ADJECTIVE|how many UNIT|for how many UNIT) (do|have|be|can|) Things (be|) VERB|PART: told(Things, amount(either(VERB, PART))) + 0.3
  how much MEASURING Things: told(Things, MEASURING) + 0.3
  how many|much UNIT (do|) Things MEASURING: told(Things, MEASURING)
  how many|much Measure (be $located|work|$live) $in Things: told(Things, Measure)
  how many $people (be $located|work|serve|$there_are|be) $in Things: told(Things, HEADCOUNT) + 0.6
  how many|much Measure (have|be) Things (get|): told(Things, Measure) + 0.2
  how much (be Things|Things be|for Things): told(Things, PRICE)
  (how much|what|how ADJECTIVE) (do|will|would|can|be|) Things MEASURING: told(Things, MEASURING)
  (how much|how ADJECTIVE) (do|will|would|can|be|) Things VERB: told(Things, amount(VERB)) + 0.2
  how many|much Measure ($there_are|) ($in|of|$live in) Things: told(Things, Measure)
  how many|much Measure (do|can|) Things $have|$deals: told(Things, Measure)
  (what be|$list|) number of Measure ($in|$live in) Things: told(Things, Measure)
  how many|much $people|Group (do|can|) Things MEASURING: told(Things, MEASURING)
  how many|much UNIT (be Things|Things be) (ADJECTIVE): told(Things, ADJECTIVE)
  how many UNIT (be|have) Things: told(Things, by_unit(Limit("=", UNIT), UNITS)) + 0.6
  (what be|) (your|) best MEASURE (for|on) Proper: told(Proper, MEASURE) + 0.5
  (what be|$list|) Degree Measure (of|for|on|among) Things: told(where(Things, extreme(remeasured(Degree, Measure))), Measure) + 0.4
  (what be|$list|) Degree Measure $in Things: told(where(where(ANYTHING, Linked(IN, Things)), extreme(remeasured(Degree, Measure))), Measure) + 0.7
  (what be|$list|) Things Measure: told(Things, Measure) + 0.9
  how many UNIT ADJECTIVE be Things: told(Things, ADJECTIVE)
  how many|much UNIT (be|for|do) Things (cost|): told(Things, priced(UNIT, PRICE)) + 0.2
  (what be|$list|) $total Measure (of|$in) Things: Figure(Things, Measure, "total")
  (what be|$list|) Measure (of|$in) Things $together: Figure(Things, Measure, "total")
  how many Measure ($there_are|) ($in|$live in) Things $together: Figure(Things, Measure, "total")
  (how much|what) (do|will|would) Things MEASURING $together: Figure(Things, MEASURING, "total")
  how much (be|for) Things $together: Figure(Things, PRICE, "total")
  (what be|$list|) $total KIND Measure ($in Things|): Figure(where(KIND, within(IN, Things)), Measure, "total") + 0.2
  (what be|$list|) average|mean KIND Measure ($in Things|): Figure(where(KIND, within(IN, Things)), Measure, "average") + 0.2
  (what be|$list|) average|mean Measure (of|$in|for|per) Things: Figure(Things, Measure, "average")
  how much|many (UNIT|) Comparative be Things than Things2: Figure(both(Things, Things2), measure(Comparative), "difference")
  how much|many (UNIT|) Comparative Things be than Things2: Figure(both(Things, Things2), measure(Comparative), "difference")
  by how much|many (UNIT|) be Things Comparative than Things2: Figure(both(Things, Things2), measure(Comparative), "difference")
  how much more|less be Things than Things2: Figure(both(Things, Things2), PRICE, "difference")
  how many|much (more|less|fewer) Measure (do|) (Things $have|$live $in Things|be $in Things) than ($in|) Things2: Figure(both(Things, Things2), Measure, "difference")
  how much more|less do Things MEASURING than Things2: Figure(both(Things, Things2), MEASURING, "difference")
  (what be|) (Measure difference|difference in Measure|difference of Measure) (between|of|for|) Options: Figure(Options, Measure, "difference")
  how far (away|apart|) be (it|) (from|) Things (from|to|and) Proper: Figure(Things, Distance(Proper), "each")

  $how_many ($sorts_of|$of_these|) Group ($there_are|) ($together|): Count(Group) + 0.3
  $how_many ($sorts_of|$of_these|) Group ($there_are|) Pred ($together|): Count(where(Group, Pred)) + 0.1
  $how_many ($sorts_of|) Group $there_are Mod: Count(where(Group, Mod)) + 0.1
  $how_many NOUN VERB Things: Count(Values(Things, agreed(NOUN, VERB))) + 0.5
  $how_many ($sorts_of|) Group Gap|Clause ($together|): Count(where(Group, either(Gap, Clause))) + 0.1
  $how_many $of_these THEM Pred: Count(where(THEM, Pred))
  $how_many Pred: Count(where(ANYTHING, Pred)) + 0.6
  $how_many NOUN (do|) Things VERB: Count(Values(Things, NOUN)) + 0.3
  $how_many ($sorts_of|) Group (have|be) Things (get|): Count(where(Group, Linked(back(HAS), Things))) + 0.4
  $how_many NOUN (have|be) Things (get|): Count(Values(Things, NOUN)) + 0.3
  how many ($people|) ($live|there be|be there) (here|$anywhere|$in WORLD|): lookup(HERE, HEADCOUNT)
  how many ($live|there be) $in Things: told(Things, HEADCOUNT) + 0.3
  how many $in Things: Count(where(ANYTHING, Linked(IN, Things))) + 0.7
  $how_many NOUN (do|) Things $have: Count(Values(Things, NOUN)) + 0.1
  $how_many NOUN ($there_are|) $in Things: Count(Values(Things, NOUN)) + 0.4
  Things $have how many Group: Count(where(Group, Linked(back(HAS), Things)))

# Yes or no.
Polar:
  be (not|) Things (be|) Comp: whether(Things, Comp)
  be Things Rank: ranked(Things, Rank) + 0.2
  (do|can|will|would|could) (not|) Things Pred: whether(Things, Pred)
  have Things (get|) Having: whether(Things, Having) + 0.3
  be Things Having: whether(Things, counted(Having)) + 0.3
  be Things get Having2: whether(Things, Having2) + 0.3
  be Things DONE: Whether(Things, present(back(DONE))) + 0.6
  have Things (be|) Comp: whether(Things, Comp) + 0.1
  (be|) STRANGER Comparative than Things: whether(STRANGER, compared(Comparative, Things)) + 0.9
  be it Things (who|that|what) Pred: whether(Things, Pred)
  (be Gauge|do Gauge MEASURING) Level: gauged(Gauge, Level)
  (be there|) Having $in Things: granted(ASKED, whether(Things, numeric(Having))) + 0.5
  be there NOUN $in Things: Whether(Things, present(NOUN))
  be there Proper $in Things: Whether(Things, Linked(CONSISTS, Proper)) + 0.2
  do Having $live $in Things: whether(Things, numeric(Having)) + 0.3
  $buy Object $from Things: Whether(Things, Linked(SELL, Object))
  $buy Things (for|with) Bound: Whether(Things, bounded(Bound, PRICE)) + 0.2
  $buy Things (for|with) AMOUNT: Whether(Things, Compared(PRICE, "<=", AMOUNT))
  (be|would|will) AMOUNT (be|) enough (for|to buy|to get) Things: Whether(Things, Compared(PRICE, "<=", AMOUNT))
  (be there|$any) Group ($there_are|): Exists(Group) + 0.2
  (be|do|can) any ($of_these|) Group Pred|Comp: Exists(where(Group, either(Pred, Comp))) - 0.3
  (do|can) anything Pred: Exists(where(ANYTHING, Pred))
  (do|can|) anyone Pred: Exists(where(WHO, Pred))
  be anyone Comp: Exists(where(WHO, Comp))
  (will|would|do|be) AMOUNT $suffices Things: Whether(Things, Compared(PRICE, "<=", AMOUNT))
  have Things PART|VERB|UNHEARD Measured: whether(Things, Measured) + 0.3
  do they VERB Things $in Things2: whether(Things2, Linked(VERB, Things)) + 0.2
  (can|do|will|would) (i|we|you) find Things $in Things2: whether(Things, Linked(IN, Things2)) + 0.2
  be|do|have Echo: Echo + 1.4

# A fact has been found for the line, and `TOLD` is any word for its predicate.
Echo:
  Proper (Link|) (TOLD Bound|TOLD of Bound|Bound TOLD): whether(Proper, bounded(Bound, amount(VOUCHED)))
  Proper (Link|) (TOLD Proper2|TOLD Link Proper2|Proper2 TOLD|Proper2 Link TOLD): echoed(Proper, VOUCHED, Proper2)
  Proper (have|get|come with) Proper2: echoed_with(Proper, VOUCHED, Proper2)
  Proper Proper2: echoed_as(Proper, VOUCHED, Proper2)
  Proper $in Proper2: echoed_in(Proper, VOUCHED, Proper2)
  Proper Proper2 's: echoed_with(Proper2, VOUCHED, Proper)
  there Proper $in Proper2: echoed_with(Proper2, VOUCHED, Proper)

Link:
  $linking ($linking|): ALWAYS

# The same, in the order of a statement.
Said:
  Things Pred: whether(Things, Pred)
  Things be Rank: ranked(Things, Rank) - 0.1
  Gauge be Level: gauged(Gauge, Level)
  there be Group: Exists(Group)
  any ($of_these|) Group Pred: Exists(where(Group, Pred)) - 0.3

# An amount of something's, and what it is set against.
Gauge:
  Measure (of|on|for|at) Things: pair(Things, Measure)
  Things 's Measure: pair(Things, Measure)
  WHOSE Measure: pair(WHOSE, Measure)

Level:
  Bound: Bound
  Comparative than (that of|) Things ('s|): beyond(Comparative, Things)
  Comparative than Gauge: beyond(Comparative, first(Gauge))
  Comparative than on|at|in|for Things: beyond(Comparative, Things)
  Comparative than AMOUNT: beyond(Comparative, AMOUNT)

Own:
  how many|much GOOD $i_have: Holding(GOOD)
  (do i have|have i get|have i) (any|) GOOD ($on_me|): Holding(GOOD, True)
  $purse: Holding(COIN)
  $belongings: Holding()
  $afford (to buy|) Things: Afford(Things, PRICE)
  $afford (to buy|) AMOUNT Things: Afford(Things, PRICE, AMOUNT)
  $short (for|to buy|to get|to afford) Things: Afford(Things, PRICE, ONE, "how much more")
  $short (for|to buy|to get|to afford) AMOUNT Things: Afford(Things, PRICE, AMOUNT, "how much more")
  $short ($for_quest|): Shortfall()
  how many|much (more|) GOOD $i_need ($for_quest|): Shortfall(GOOD)
  how many|much GOOD $i_did ($so_far|): SoFar(GOOD)
  $quests: Quests()
  $next_step: Quests(True)
  $company: Around(True)
  $nearby: Around(False)
  how many (of|) Things $afford (to buy|): Afford(Things, PRICE, ONE, "how many") - 0.3
  how many $afford (to buy|): granted(TOPIC, Afford(TOPIC, PRICE, ONE, "how many"))
  $afford (one|): granted(TOPIC, Afford(TOPIC, PRICE))

Things:
  Proper: Proper
  Group: Group
  Things and Things2: both(Things, Things2) + 0.3
  Things or Things2: any_of(Things, Things2) + 0.3
  Proper Proper2 (Proper3|) and Proper4: both(Proper, Proper2, Proper3, Proper4) + 0.3
  Top (of|) Group: where(Group, Top)
  Top (one|) after Proper: where(Peers(Proper), Top) + 0.5
  Top ($of_these|one of) THEM|Options: where(either(THEM, Options), Top)
  Top (one|): where(THEM, Top) + 0.5
  Top one Mod: where(where(ANYTHING, Mod), Top) + 1
  one Mod: where(ANYTHING, Mod) + 0.6
  Top Mod: where(where(ANYTHING, Mod), Top) + 1.3
  Degree Measure Group: where(Group, extreme(remeasured(Degree, Measure))) + 0.6
  Top Group (by|in|in term of) Measure: where(Group, remeasured(Top, Measure))
  Top Group (by|in|in term of) Measure Mod: where(where(Group, Mod), remeasured(Top, Measure))
  Proper Top Group: where(where(Group, Linked(IN, Proper)), Top) + 0.6
  Top Group among Things: where(where(Group, Linked(IN, Things)), Top) + 0.3
  Top (of|) Group (to|from) Proper: where(Group, measured_from(Top, Proper))
  Top (to|from) Proper: where(PLACES, measured_from(Top, Proper))
  Things 's NOUN: Values(Things, NOUN)
  Things 's Top Group: where(where(Group, Linked(back(HAS), Things)), Top)
  Things 's Top NOUN: where(Values(Things, NOUN), Top)
  Things 's Group: possessed(Group, HAS, Things) + 0.4
  WHOSE NOUN: Values(WHOSE, NOUN)
  WHOSE Top Group: where(where(Group, Linked(back(HAS), WHOSE)), Top)
  WHOSE Top NOUN: where(Values(WHOSE, NOUN), Top)
  WHOSE Group: possessed(Group, HAS, WHOSE) + 0.4
  WHOSE Top Group2: where(Group2, Top) + 1.2
  Proper NOUN: Values(Proper, NOUN) + 0.6
  (Proper|WHOSE) NOUN NOUN2: Values(Values(either(Proper, WHOSE), NOUN), NOUN2) + 0.7
  (name|names) of Things: Things
  (place|) where Things $live: Values(Things, IN) + 0.5
  (all|each|every one|one) of Things: Things
  whoever|who Pred: where(WHO, definite(Pred)) + 0.5
  (what|whatever) Clause: where(ANYTHING, definite(Clause)) + 1.8
  where Things VERB: Values(Things, VERB) + 0.3
  NOUN (that|what|) Things $uses: Values(Things, NOUN) + 0.7

Proper:
  NAME: NAME
  IT: IT
  THEM: THEM
  NAME KIND: sorted_as(NAME, KIND) + 0.1
  KIND (of|$called|) NAME: sorted_as(NAME, KIND) + 0.2
  NAME NAME2: where(NAME, Linked(IN, NAME2)) + 1.5
  VALUE: named(VALUE) + 0.5
  VALUE NOUN: labelled(VALUE, NOUN) + 0.4
  NAME one: NAME + 0.2

Object:
  Things: Things
  STRANGER: STRANGER + 3

Options:
  Either: Either
  (both|) Things1 and Things2: both(Things1, Things2) + 0.3
  Proper Proper2 (Proper3|) and Proper4: both(Proper, Proper2, Proper3, Proper4) + 0.3

Either:
  (either|) Things1 or|versus|vs Things2: any_of(Things1, Things2)
  (Proper or STRANGER|STRANGER or Proper): any_of(Proper, STRANGER) + 0.9
  Proper (or|) Proper2 (Proper3|) or Proper4: any_of(Proper, Proper2, Proper3, Proper4)

Group:
  Head: Head
  Group Mod: where(Group, Mod)
  Group and|but Mod: where(Group, Mod) + 0.1
  $people|Unknown (that|who|what) Pred: where(ANYTHING, definite(Pred)) + 0.7
  Unknown that|what|who Clause: where(ANYTHING, definite(Clause)) + 0.8
  Unknown where (Things VERB|Things be VERB|VERB Things): Values(Things, VERB) + 0.8
  $people PART ($preposition|) Things: where(ANYTHING, Linked(PART, Things)) + 0.8
  $people|Unknown PART by Things: where(ANYTHING, Linked(back(PART), Things)) + 0.8
  PART KIND (of|for|to) Things: where(KIND, Linked(PART, Things)) + 0.1
  common NOUNS of Options: where(ANYTHING, Linked(back(NOUNS), Options)) + 0.1
  NOUN (KIND|) of|for|to Things: Values(Things, NOUN)
  NOUN (KIND|) $in|by Things: Values(Things, NOUN) + 0.3
  NOUN where Things (be|) VERB ($preposition|): Values(Values(Things, VERB), NOUN) + 0.4
  Unknown Outlet: where(ANYTHING, Outlet) + 0.5

# A noun that the game has no use for, where the rest of the phrase says what is meant.
Unknown:
  NAMELESS: NAMELESS + 0.3
  $places: ANYTHING

Head:
  KIND: KIND
  $pieces of KIND: KIND + 0.2
  KIND $pieces|$things: KIND + 0.3
  the|all AMOUNT KIND: KIND + 0.2
  KIND and|or KIND2: any_of(KIND, KIND2)
  $things: OBJECTS + 0.2
  one: THEM + 0.2
  ones: ANYTHING + 0.4
  $people: WHO + 0.3
  $places: ANYTHING + 1.1
  ROLE (KIND|): Roles(ROLE) + 0.7
  KIND NOUN: Values(KIND, NOUN) + 1
  VALUE Head: where(Head, holding(VALUE)) + 0.2
  other KIND: KIND + 0.1
  STATE Head: where(Head, STATE) + 0.2
  KIND Head: where(Head, Among(KIND)) + 0.6
  NAME Head: where(Head, Linked(IN, NAME)) + 1
  open Head: where(Head, OPEN) + 0.3

# The best by some measure.
Top:
  Superlative: extreme(Superlative)
  ORDINAL Superlative: extreme(Superlative, ORDINAL)
  (top|) AMOUNT Superlative: extreme(Superlative, 0, AMOUNT)

Superlative:
  MOST: MOST
  most ADJECTIVE: ADJECTIVE
  most MOST: MOST + 0.2
  the more ADJECTIVE: ADJECTIVE + 0.4
  least ADJECTIVE: opposite(ADJECTIVE)

Comparative:
  MORE: MORE
  more ADJECTIVE|MORE: either(ADJECTIVE, MORE)
  less ADJECTIVE: opposite(ADJECTIVE)

Utmost:
  Degree Measure: extreme(remeasured(Degree, Measure))
  ORDINAL Degree Measure: extreme(remeasured(Degree, Measure), ORDINAL)

Rank:
  Top (one|of all|): Top
  Comparative (one|): extreme(Comparative)
  Top (by|in|in term of) Measure: remeasured(Top, Measure)
  Comparative (by|in|in term of) Measure: remeasured(extreme(Comparative), Measure)
  Top (to|from) Proper: measured_from(Top, Proper)
  Degree Measure: extreme(remeasured(Degree, Measure)) + 0.3
  Top|Comparative to VERB: timed(ranking(either(Top, Comparative)), amount(VERB), DURATION)
  Comparative (to|from) Proper: measured_from(extreme(Comparative), Proper)

Measure:
  MEASURE: MEASURE
  NOUN: amount(NOUN)
  NOUN $extent: amount(NOUN) + 0.3
  $extent of NOUN: amount(NOUN) + 0.3

# What follows a noun.
Mod:
  Comp: adjunct(Comp)
  that|what|who Pred: Pred
  (that|what|who|) Clause: Clause + 0.1
  ($in|$preposition) what Clause: Clause
  (where|$in what) Things (be|$live|be $located): Linked(back(IN), Things)
  of what Things be NOUN: Linked(NOUN, Things)
  where Things (be|) VERB: Linked(back(VERB), Things)
  Outlet: Outlet
  whose NOUN be Things: Linked(NOUN, Things)
  whose NOUN Pred: Linked(NOUN, where(Values(ANYTHING, NOUN), Pred)) + 0.1
  whose Measure be Bound: bounded(Bound, Measure)
  of Things: Linked(IN, Things) + 0.3
  of Having: numeric(Having) + 0.6
  (by|from) Things: Linked(IN, Things) + 0.8
  $called NAME: Among(NAME)
  $anywhere: ALWAYS + 0.4
  $in|of WORLD: ALWAYS + 0.6
  $besides Things: negated(Among(Things))

Outlet:
  where they VERB Things: Linked(VERB, Things)
  where $buy Things: Linked(SELL, Things)

# A clause that lacks its object: `the ale that Maud sells`.
Clause:
  Things (be|) VERB ($preposition|): Linked(back(VERB), Things)
  Things be PART by: Linked(PART, Things)
  Things ($have|be get): Linked(back(HAS), Things) + 0.2
  WORLD $have: ALWAYS + 0.7
  Things do not VERB ($preposition|): negated(Linked(back(VERB), Things))
  Things $live: Linked(back(IN), Things) + 0.6
  Things (be|$live|be $located) $in: Linked(back(IN), Things)
  Things $goes ($through|): Linked(back(IN), Things) + 0.2
  Things be NOUN of|for|to: Linked(NOUN, Things)
  Things (be|) UNHEARD ($preposition|): Linked(back(SOMEHOW), Things) + 1.2
  Things call home: Linked(back(IN), Things)
  (they|you) $have $in Things: Linked(IN, Things) + 0.5
  Shopping: Shopping

Shopping:
  $buy $from Things: Linked(back(SELL), Things)
  $buy: Linked(back(SELL), ANYTHING) + 0.6
  $buy (for|with) Bound: bounded(Bound, PRICE) + 0.3
  $buy (for|with) AMOUNT: Compared(PRICE, "<=", AMOUNT)
  $afford (to buy|): Compared(PRICE, "<=", PURSE)

Gap:
  (do|can|will|would) Clause: Clause
  (do|can|will|would) Clause Mod: all_of(Clause, Mod) + 0.2
  Shopping (Mod|): all_of(Shopping, either(Mod, ALWAYS))
  do Things not VERB: negated(Linked(back(VERB), Things))
  be Things PART ($preposition|): Linked(back(PART), Things)
  be Things PART by: Linked(PART, Things)
  be Things ($located|) $in: Linked(back(IN), Things)
  be Things $located: Linked(back(IN), Things) + 0.3
  be Things from: Linked(back(FROM), Things) + 0.2
  be Things of: Linked(back(IN), Things) + 0.3
  have Things PART ($preposition|): Linked(back(PART), Things) + 0.1
  be Things NOUN of|for|to: Linked(NOUN, Things)
  have Things get: Linked(back(HAS), Things)

# A verb and what follows it.
Pred:
  (can|will|do|) VERB ($joint|) Object: Linked(VERB, Object)
  VERB ($preposition|) Things (but|and) not ($preposition|) Things2: all_of(Linked(VERB, Things), negated(Linked(VERB, Things2)))
  VERB ($preposition|) $same Head|NOUN|Unknown: Alike(VERB, OTHERS)
  VERB ($preposition|) $each_other: Alike(VERB, OTHERS) + 0.1
  VERB ($preposition|) each other: Linked(VERB, OTHERS)
  VERB with Things: Alike(VERB, Things) + 0.1
  VERB with Object: Linked(VERB, Object) + 0.3
  MEASURING (same|as much): Compared(MEASURING, "=", OTHERS)
  $share NOUN: sharing(NOUN, OTHERS) + 0.1
  $share NOUN with Things: sharing(NOUN, Things)
  $share Measure: Compared(Measure, "=", OTHERS)
  (call|count) Things (WHOSE|as|) NOUN: Linked(NOUN, Things) + 0.3
  (can|) OUTDOING Things: compared(OUTDOING, Things)
  (can|will|do|) VERB $in|from|$through Object: Linked(placed(VERB, IN), Object)
  VERB ($preposition|) (at least one|one or more) Things: Linked(VERB, Things)
  VERB ($preposition|) no Things: negated(Linked(VERB, Things))
  VERB ($preposition|) Quantity Group: Extreme(Tally(VERB, Group), sign(Quantity))
  VERB Quantity: Extreme(Tally(VERB, ANYTHING), sign(Quantity)) + 0.3
  VERB ($preposition|) Bound Group: bounded(Bound, Tally(VERB, Group))
  VERB ($preposition|) same Head|NOUN|Unknown as Things: Alike(VERB, Things)
  VERB (for|at|in|) Bound: bounded(Bound, amount(VERB)) + 0.2
  VERB Degree2: extreme(remeasured(Degree2, amount(VERB))) + 0.2
  VERB Comparative than Things (do|): compared(remeasured(Comparative, amount(VERB)), Things) + 0.3
  (can|) $goes Comparative than Things|AMOUNT: compared(Comparative, either(Things, AMOUNT)) + 0.3
  VERB Comparative than Things2 (do|): compared(Comparative, Things2) + 0.5
  VERB Rank: Rank + 0.6
  (be|) PART|VERB first: Extreme(amount(either(PART, VERB)), -1) + 0.2
  (be|) PART|VERB (last|most recently): Extreme(amount(either(PART, VERB)), 1) + 0.2
  MEASURING Bound: bounded(Bound, MEASURING)
  MEASURING Degree (Measure|): extreme(remeasured(Degree, MEASURING))
  MEASURING Degree $people: extreme(remeasured(Degree, MEASURING))
  MEASURING Degree $in Things: all_of(Linked(back(HAS), Things), extreme(remeasured(Degree, MEASURING))) + 0.3
  MEASURING Comparative than (Things|Things do|AMOUNT): compared(remeasured(Comparative, MEASURING), either(Things, AMOUNT))
  MEASURING (same|as much) as Things: Compared(MEASURING, "=", Things)
  (can|) STATE: STATE
  (be|can be|have be) Comp: Comp
  have PART (for|) Bound: bounded(Bound, amount(PART)) + 0.2
  have PART (for|) Rank: remeasured(Rank, amount(PART)) + 0.2
  VERB (for|) Rank2: remeasured(Rank2, amount(VERB)) + 0.4
  (take|take the) Rank|Degree (time|) to VERB ($preposition|): remeasured(ranking(either(Rank, Degree)), amount(VERB)) + 0.2
  be Rank: Rank
  be Rank Mod: all_of(Mod, Rank)
  be not Comp: negated(Comp)
  (do|can|will) not Pred: negated(Pred)
  $have Having: Having
  $lacks Having: negated(Having) + 0.1
  $lacks Things: negated(Linked(IN, Things)) + 0.6
  count as Things: Among(Things)
  like to Pred: Pred + 0.3
  be $anywhere: ALWAYS + 0.4
  be $in WORLD: ALWAYS + 0.6
  $deals Having: numeric(Having)
  $have Things $for_sale: Linked(SELL, Things)
  VERB|MEASURING|UNHEARD Measured: Measured + 0.3
  ($goes|get|stand|reach|rank) Rank: Rank + 0.3
  ($live|$goes) $in|$through Things: Linked(IN, Things) + 0.6
  $live $in|$through Quantity Group: Extreme(Tally(IN, Group), sign(Quantity)) + 0.6
  $crosses Things: Linked(IN, Things) + 0.6
  ($crosses|$goes $through) Quantity Group: Extreme(Tally(IN, Group), sign(Quantity)) + 0.6
  ($crosses|$goes $through|$live $in) single Group: Compared(Tally(IN, Group), "=", ONE) + 0.3
  ($crosses|$goes $through|$live $in) Bound Group: bounded(Bound, Tally(IN, Group)) + 0.6
  $live Toward: Toward
  UNHEARD ($preposition|) Things: Linked(SOMEHOW, Things) + 1.2
  Pred and|but Pred2: all_of(Pred, Pred2) + 0.1
  Pred or Pred2: one_of(Pred, Pred2) + 0.1

# What may follow `is`.
Comp:
  ($located|$living|$going|) $in|$through Things: Linked(IN, Things) + 0.1
  ($located|$living|) $in Quantity Group: Extreme(Tally(IN, Group), sign(Quantity)) + 0.2
  PART ($joint|) Object: Linked(PART, Object)
  PART $in|from|$through Object: Linked(placed(PART, IN), Object)
  PART ($preposition|) Quantity Group: Extreme(Tally(PART, Group), sign(Quantity))
  PART with Object: Linked(PART, Object) + 0.2
  PART by Object: Linked(back(PART), Object)
  PART $from Things: Linked(placed(back(PART), IN), Things) + 0.4
  PART (for|at|in|) Bound: bounded(Bound, amount(PART)) + 0.2
  PART Comparative than Things: compared(remeasured(Comparative, amount(PART)), Things) + 0.2
  PART Degree: extreme(remeasured(Degree, amount(PART))) + 0.2
  MEASURING Bound: bounded(Bound, MEASURING) + 0.1
  MEASURING Degree: extreme(remeasured(Degree, MEASURING)) + 0.1
  MEASURING Comparative than Things: compared(remeasured(Comparative, MEASURING), Things) + 0.1
  Comparative than Things (be|): compared(Comparative, Things)
  Comparative than STRANGER: compared(Comparative, STRANGER) + 0.9
  Comparative KIND than Things: compared(Comparative, Things) + 0.2
  Comparative than Things (by|in) Measure: compared(remeasured(Comparative, Measure), Things)
  $outside Things: negated(Linked(IN, Things)) + 0.2
  shared by Options: Linked(IN, Options) + 0.2
  Comparative than AMOUNT (ADJECTIVE|): compared(Comparative, AMOUNT)
  Comparative (by|in) Measure than Things: compared(remeasured(Comparative, Measure), Things)
  Comparative to|from Proper than Things: compared(measured_from(Comparative, Proper), Things)
  (at least|) as ADJECTIVE as Things|AMOUNT: compared(ADJECTIVE, either(Things, AMOUNT), True)
  same Measure as Things: Compared(Measure, "=", Things)
  same Measure: Compared(Measure, "=", OTHERS)
  ($in|from|of|) same NOUN: Alike(NOUN, OTHERS) + 0.1
  ($located|) $in same KIND|Unknown: Alike(IN, OTHERS) + 0.3
  from same KIND|Unknown: Alike(FROM, OTHERS) + 0.3
  from same KIND|Unknown as Things: Alike(FROM, Things) + 0.3
  PART ($preposition|) same Head|NOUN|Unknown: Alike(PART, OTHERS)
  PART ($preposition|) same Head|NOUN|Unknown as Things: Alike(PART, Things)
  PART by same Head|NOUN|Unknown: Alike(back(PART), OTHERS)
  PART by same Head|NOUN|Unknown as Things: Alike(back(PART), Things)
  PART|NOUNS (to each other|): Linked(either(PART, NOUNS), OTHERS) + 0.8
  $containing Having: Having
  UNHEARD ($preposition|by|) Things: Linked(SOMEHOW, Things) + 1
  Bound of age: bounded(Bound, AGE)
  ($in|from|of|) same NOUN as Things: Alike(NOUN, Things) + 0.1
  $in same KIND|Unknown as Things: Alike(IN, Things) + 0.2
  (for|at|) Bound: bounded(Bound, by_unit(Bound, UNITS)) + 0.4
  Bound ADJECTIVE: bounded(Bound, measure(ADJECTIVE))
  Bound in Measure: bounded(Bound, Measure)
  Measure Bound: bounded(Bound, Measure) + 0.2
  $over Measure AMOUNT: Compared(Measure, ">", AMOUNT)
  $under Measure AMOUNT: Compared(Measure, "<", AMOUNT)
  $at_least Measure AMOUNT: Compared(Measure, ">=", AMOUNT)
  $at_most Measure AMOUNT: Compared(Measure, "<=", AMOUNT)
  (of|) Comparative Measure than Things: compared(remeasured(Comparative, Measure), Things) + 0.2
  Bound Measure: bounded(Bound, Measure) + 0.5
  (with|having) Having: Having
  lacking Having: negated(Having)
  without Having: negated(Having)
  from Things: Linked(FROM, Things) + 0.3
  VALUE: holding(VALUE) + 0.1
  of VALUE: holding(VALUE) + 0.5
  in VALUE: holding(current(VALUE)) + 0.5
  STATE: STATE
  Toward: Toward
  $open: OPEN + 0.1
  $closed: negated(OPEN) + 0.1
  ($sorts_of|) Things: Among(Things) + 0.3
  not Comp: negated(Comp) + 0.2
  Comp and Comp2: all_of(Comp, Comp2) + 0.4

Toward:
  (to|) BEARING (of|from) ($us|here): Toward(BEARING)
  (to|) BEARING (of|from) Proper: Toward(BEARING, Proper)
  to BEARING: Toward(BEARING) + 0.3

# What may follow `has` or `with`.
Having:
  Things ($in_it|): Linked(HAS, Things) + 0.3
  (at least one|one or more) Things: Linked(HAS, Things)
  no Having: negated(Having)
  no NOUN: Compared(Tally(NOUN, ANYTHING), "=", NONE) + 0.4
  Top Group: Best(HAS, Group, Top) + 0.2
  Top NOUN (KIND|): Best(NOUN, Roles(NOUN), Top) + 0.3
  PART KIND: Linked(PART, KIND) + 0.2
  NOUN (KIND|) (of|to|for|$called|) Object: Linked(NOUN, Object)
  Object (as|for) (WHOSE|) NOUN: Linked(NOUN, Object)
  VALUE NOUN: Linked(NOUN, named(VALUE))
  NOUN: present(NOUN) + 0.2
  NOUN Mod: Linked(NOUN, where(Values(ANYTHING, NOUN), Mod)) + 0.3
  Utmost ($in_it|): Utmost
  Degree (number|amount) of Measure ($in_it|): extreme(remeasured(Degree, Measure))
  Quantity Group ($in_it|): Extreme(Tally(HAS, Group), sign(Quantity)) + 0.1
  Quantity NOUN (KIND|): Extreme(Tally(NOUN, ANYTHING), sign(Quantity)) + 0.1
  Quantity PART Group: Extreme(Tally(PART, Group), sign(Quantity)) + 0.1
  Comparative Measure than Things (do|have|): compared(remeasured(Comparative, Measure), Things)
  Measure Comparative than Things|AMOUNT: compared(remeasured(Comparative, Measure), either(Things, AMOUNT))
  Fewer Group than Things (do|have|): compared(remeasured(Fewer, Tally(HAS, Group)), Things) + 0.2
  Fewer NOUN than Things (do|have|): compared(remeasured(Fewer, Tally(NOUN, ANYTHING)), Things) + 0.2
  Measure (of|) Bound: bounded(Bound, Measure)
  Bound2: bounded(Bound2, by_unit(Bound2, UNITS)) + 0.9
  Bound (of|) Measure: bounded(Bound, Measure)
  Bound Group: bounded(Bound, Tally(HAS, Group)) + 0.2
  Bound NOUN (KIND|): bounded(Bound, Tally(NOUN, ANYTHING)) + 0.2
  same Measure as Things: Compared(Measure, "=", Things)
  same NOUN as Things: Alike(NOUN, Things) + 0.1
  same Measure: Compared(Measure, "=", OTHERS)
  same NOUN: Alike(NOUN, OTHERS) + 0.1

# After any verb, an amount that says what it is of: `uses the most mana`.
Measured:
  Degree Measure: extreme(remeasured(Degree, Measure))
  Comparative Measure than Things (do|): compared(remeasured(Comparative, Measure), Things)
  Bound Measure: bounded(Bound, Measure)

# Only its direction counts.
Degree:
  MOST: MOST
  MORE: MORE

Quantity:
  MOST: plain(MOST)
  Fewer: Fewer
  MOST number of: MOST

Fewer:
  MORE: plain(MORE)

Bound:
  (exactly|only|just|) AMOUNT: Limit("=", AMOUNT) + 0.1
  $over AMOUNT: Limit(">", AMOUNT)
  $under AMOUNT: Limit("<", AMOUNT)
  ($at_least AMOUNT|AMOUNT $or_more): Limit(">=", AMOUNT)
  ($at_most AMOUNT|AMOUNT $or_less): Limit("<=", AMOUNT)
  between AMOUNT and AMOUNT2: Limit(">=", AMOUNT, AMOUNT2)
  before Things: Limit("<", Things)
  after Things: Limit(">", Things)
