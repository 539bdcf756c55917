# How facts are said. A game, or one NPC, rewords any of these under `says:`.
#
# A key ends in the form of value that it is for: `thing` (any noun phrase), `name`, `bare` (with no
# article), `described` (with one), `amount`, `number`, `year`, `span` (of time), `hours`, `doing`,
# `done`, `deed` (`keeps you warm`), `phrase` (with its own preposition), `way`, `yes`, `no` or
# `fragment` (a capital and a full stop, but no verb). `topic` and `possessed` name the fact,
# `offered` names it without its key, `question` asks for it, `reverse` puts the value first, and `own` is said of `I` and `you`.
# docs/wording.md lists the placeholders.

# Values that fit no sentence.
shape_any_label: "As for {topic}: {value}."
shape_any_fragment: "{question} {value}"

shape_noun_thing: "{topic} [is] {value}."
shape_noun_phrase: "{topic} [is] {value}."
shape_noun_fragment: ["{topic}? {value}", "{question} {value}"]
shape_noun_reverse: "{value} [is] the {predicate} {preposition} {subject}."
shape_noun_topic: "the {predicate} {preposition} {a_subject}"
shape_noun_possessed: "{whose} {predicate}"
shape_noun_question: "{wh} [is] {topic}?"

shape_plural_thing: "{topic} [is] {value}."
shape_plural_phrase: "{topic} [is] {value}."
shape_plural_fragment: ["{topic}? {value}", "{question} {value}"]
shape_plural_reverse: "{value} [is] among the {predicate} {preposition} {subject}."
shape_plural_topic: "the {predicate} {preposition} {a_subject}"
shape_plural_possessed: "{whose} {predicate}"
shape_plural_question: "{wh} [is] {topic}?"

shape_verb_thing: "{subject} [verb] {rest} {preposition} {value}."
shape_verb_phrase: "{subject} [verb] {rest} {value}."
shape_verb_yes: "{subject} [verb] {rest}."
shape_verb_no: "{subject} [helper] not {stem} {rest}."
shape_verb_topic: "{wh} {subject} [verb] {rest} {stranded}"
shape_verb_question: "{wh} [helper] {subject} {stem} {rest} {stranded}?"

shape_event_year: "{subject} [verb] {rest} in {value}."
shape_event_phrase: "{subject} [verb] {rest} {value}."
shape_event_doing: "{subject} [verb] {rest} {value}."
shape_event_yes: "{subject} [verb] {rest}."
shape_event_no: "{subject} [helper] not {stem} {rest}."
shape_event_topic: "{wh} {subject} [verb] {rest}"
shape_event_question: "{wh} [helper] {subject} {stem} {rest}?"

shape_state_phrase: "{subject} [verb] {rest} {value}."
shape_state_hours: "{subject} [verb] {rest} {value}."
shape_state_amount: "As for {subject}: {value} {rest}."
shape_state_yes: "{subject} [verb] {rest}."
shape_state_no: "{subject} [helper] not {stem} {rest}."
shape_state_topic: "whether {subject} [verb] {rest}"
shape_state_question: "[helper] {subject} {stem} {rest}?"

shape_how_topic: "{predicate} {preposition} {a_subject}"
shape_how_question: "can you tell me {topic}?"
shape_how_fragment: "{topic}? {value}"

shape_label_topic: "{whose} {predicate}"
shape_label_label: "{topic}: {value}."
shape_label_question: "what about {topic}?"
shape_label_fragment: "{topic}? {value}"

fact_about_topic: "{subject}"
fact_about_question: "tell me about {subject}"

fact_location_way: ["{subject} [is] {value}.", "You will find {subject} {value}."]
fact_location_thing: ["You will find {subject} {place}.", "{subject} [is] {place}."]
fact_location_phrase: ["{subject} [is] {place}.", "You will find {subject} {place}."]
fact_location_done: "{subject} [is] {value}."
fact_location_own: "{subject} [is] {place}."
fact_location_topic: "where {subject} [is]"
fact_location_question: "where [is] {subject}?"
fact_contents_thing: "{subject} [contains] {value}."
fact_contents_question: "what [does] {subject} contain?"
fact_origin_name: ["{subject} [comes] from {value}.", "{subject} [is] from {value}."]
fact_origin_topic: "where {subject} [comes] from"
fact_origin_question: "where [does] {subject} come from?"
fact_source_name: "{subject} [comes] from {value}."
fact_source_topic: "how to get {a_subject}"
fact_source_question: "how do you get {a_subject}?"
fact_hours_phrase: "{subject} [is] open {value}."
fact_hours_hours: "{subject} [is] open {value}."
fact_hours_offered: "when {subject} [is] open"
fact_hours_question: "when [is] {subject} open?"
fact_age_offered: "how old {subject} [is]"
fact_age_span: "{subject} [is] {value} old."
fact_age_number: ["{subject} [is] {value}.", "{topic} [is] {value}."]
fact_age_question: "how old [is] {subject}?"

fact_price_amount: ["{a_subject} [costs] {value}.", "{topic} [is] {value}."]
fact_price_offered: "what {a_subject} [costs]"
fact_price_question: "how much [is] {a_subject}?"
fact_value_amount: "{a_subject} [is] worth {value}."
fact_offer_amount: ["You will get {value} for {a_subject}.", "{a_subject} [fetches] {value}."]
fact_offer_topic: "what {a_subject} [fetches]"
fact_offer_question: "what will I get for selling {a_subject}?"
fact_seller_thing: ["{the_value} [sells] {subject}.", "You can buy {subject} from {the_value}."]
fact_seller_reverse: "{the_value} [sells] {subject}."
fact_seller_topic: "who sells {subject}"
fact_seller_question: "who sells {subject}?"
fact_buyer_thing: ["{the_value} [buys] {subject}.", "You can sell {subject} to {the_value}."]
fact_buyer_reverse: "{the_value} [buys] {subject}."
fact_buyer_topic: "who buys {subject}"
fact_buyer_question: "who buys {subject}?"
fact_wares_thing: "{subject} [sells] {values}."
fact_wares_topic: "what {subject} [sells]"
fact_wares_question: "what [does] {subject} sell?"
fact_owner_name: ["{subject} [belongs] to {value}.", "{value} [owns] {subject}."]
fact_owner_thing: "{subject} [belongs] to {the_value}."
fact_owner_reverse: "{the_value} [owns] {subject}."
fact_owner_topic: "who owns {subject}"
fact_owner_question: "who owns {subject}?"
fact_property_name: "{subject} [owns] {value}."
fact_population_number: ["{subject} [has] a population of {value}.", "{topic} [is] {value}."]

fact_use_doing: ["{subject} [is] used for {value}.", "{subject} [is] for {value}."]
fact_use_topic: "what {subject} [is] for"
fact_use_question: "what [is] {subject} for?"
fact_effect_deed: "{a_subject} {value}."
fact_material_thing: "{subject} [is] made of {value}."
fact_material_topic: "what {subject} [is] made of"
fact_material_question: "what [is] {subject} made of?"
fact_ingredients_thing: ["{subject} [is] made from {value}.", "{subject} [is] made with {value}."]
fact_ingredients_reverse: "{subject} [is] made with {value}."
fact_ingredients_question: "what [is] {subject} made from?"
fact_product_thing: "{subject} [produces] {values}."
fact_requirement_thing: ["{subject} [requires] {value}.", "For {subject} you need {value}."]
fact_requirement_question: "what [does] {subject} require?"
fact_capacity_amount: ["{subject} [holds] {value}.", "{topic} [is] {value}."]
fact_weight_amount: ["{a_subject} [weighs] {value}.", "{topic} [is] {value}."]
fact_weight_question: "how much [does] {a_subject} weigh?"
fact_height_question: "how tall [is] {subject}?"
fact_depth_question: "how deep [is] {subject}?"
fact_length_question: "how long [is] {subject}?"
fact_duration_span: "{subject} [lasts] {value}."
fact_lifespan_span: "{subject} [lives] for {value}."
fact_range_amount: "{subject} [has] a range of {value}."
fact_damage_number: "{a_subject} [does] {value} damage."
fact_damage_topic: "{whose} damage"
fact_health_number: "{a_subject} [has] {value} health."
fact_level_number: "{subject} [is] level {value}."
fact_colour_bare: "{subject} [is] {value}."
fact_colour_question: "what colour [is] {subject}?"

fact_food_thing: ["{subject} [eats] {values}.", "{subject} [lives] on {values}."]
fact_food_reverse: "{subject} [eats] {values}."
fact_food_topic: "what {subject} [eats]"
fact_food_question: "what [does] {subject} eat?"
fact_predator_thing: "{subject} [is] hunted by {values}."
fact_predator_reverse: "{values} [hunts] {subject}."
fact_weakness_topic: "{whose} {predicate}"
fact_drops_thing: "{a_subject} [drops] {value}."
fact_drops_topic: "what {subject} [drops]"
fact_drops_question: "what [does] {subject} drop?"
fact_cure_name: ["{topic} [is] {value}.", "{value} [cures] {subject}."]
fact_cure_reverse: "{value} [cures] {subject}."
fact_meaning_thing: "{subject} [means] {value}."
fact_meaning_question: "what [does] {subject} mean?"

fact_leader_thing: ["{subject} [is] led by {the_value}.", "{the_value} [leads] {subject}."]
fact_leader_reverse: "{the_value} [leads] {subject}."
fact_leader_topic: "who leads {subject}"
fact_leader_question: "who leads {subject}?"
fact_ruler_thing: ["{subject} [is] ruled by {the_value}.", "{the_value} [rules] {subject}."]
fact_ruler_reverse: "{the_value} [rules] {subject}."
fact_teacher_thing: "{subject} [is] taught by {the_value}."
fact_teacher_reverse: "{the_value} [teaches] {subject}."
fact_founder_thing: ["{subject} [was] founded by {the_value}.", "{the_value} [founded] {subject}."]
fact_founder_reverse: "{the_value} [founded] {subject}."
fact_founder_question: "who founded {subject}?"
fact_writer_thing: ["{subject} [was] written by {the_value}.", "{the_value} [wrote] {subject}."]
fact_writer_reverse: "{the_value} [wrote] {subject}."
fact_writer_question: "who wrote {subject}?"
fact_birthplace_thing: "{subject} [was] born {place}."
fact_birthplace_phrase: "{subject} [was] born {place}."
fact_birthplace_question: "where [was] {subject} born?"
fact_birthday_question: "when [was] {subject} born?"
fact_occupation_bare: "{subject} [is] {a_value}."
fact_occupation_described: "{subject} [is] {value}."
fact_occupation_deed: "{a_subject} {value}."
fact_occupation_question: "what [does] {subject} do?"
fact_kind_bare: "{a_subject} [is] {a_value}."
fact_kind_described: "{a_subject} [is] {value}."
fact_kind_topic: "what {subject} [is]"
fact_kind_question: "what kind of thing [is] {subject}?"
fact_language_name: "{subject} [speaks] {value}."
fact_spouse_thing: "{subject} [is] married to {the_value}."
fact_spouse_reverse: "{the_value} [is] married to {subject}."
fact_nickname_thing: "{subject} [is] known as {value}."
fact_faction_name: "{subject} [belongs] to {value}."
