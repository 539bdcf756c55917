# Hearsay. {teller} told the speaker, and it began with {origin}. {fact} is a whole sentence.
rumour_told: "{teller} tells me that {fact}"
rumour_told_onward: "{teller} heard from {origin} that {fact}"
# In one reply, after a sentence from the same source.
rumour_told_again: "{teller} also says that {fact}"
rumour_quoted_again: '{teller} also says, "{fact}"'
# For words in the first person, and any others that cannot follow `that`.
rumour_quoted: '{teller} tells me, "{fact}"'
rumour_quoted_onward: '{teller} heard {origin} say, "{fact}"'
# For a list, a count or a sum that rests on hearsay, wholly or in part.
rumour_credit: "{facts} I have that from {tellers}."
rumour_credit_part: "{facts} Some of that I have from {tellers}."
rumour_words: '"{words}"'
# In place of a name that is a secret.
rumour_somebody: somebody
# In place of the name of the player who is being told of their own deed.
rumour_you: you
rumour_your: your

# For a rumour whose own words do not say what it is about.
news_topic: "As for {topic}: {facts}"
news_more: And there is more.
news_ended: That is all the news I have.
news_none: I have heard no news.
news_none_of_you: I have heard nothing said of you.
news_none_of: "I have heard nothing said of {thing}."
