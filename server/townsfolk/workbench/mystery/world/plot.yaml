# yaml-language-server: $schema=../schema/world.json
# What the player knows, as named conditions for the knowledge files; and how it can end.
# Each key clue can be had in more than one way.

trees:
  tam_confessed: {told: {subject: Tam Rennick, predicate: confession}}
  cicely_confessed: {any: [{flag: Cicely confessed}, {told: {subject: Cicely Ansell, predicate: confession}}]}
  pellow_confessed: {told: {subject: Mr Pellow, predicate: confession}}
  cook_confessed: {any: [{flag: cook confessed}, {told: {subject: Mrs Dunnock, predicate: confession}}]}
  canon_confessed: {any: [canon_owned, {told: {subject: Canon Lisle, predicate: money}}]}
  canon_dozed: {told: {subject: concert, predicate: excuse}}
  canon_owned: {told: {subject: murder, predicate: confession}}
  canon_broken: {any: [canon_owned, {told: {subject: Canon Lisle, predicate: admission}}]}
  canon_heard: {any: [canon_broken, {told: {subject: Canon Lisle, predicate: alibi, by: canon}}, {told: {subject: lights, by: canon}}, {told: {subject: concert, by: canon}}]}
  # Each has half owned up and wants a promise, so she cannot go back to her first story.
  cicely_wavered: {told: {subject: Cicely Ansell, predicate: admission}}
  cook_wavered: {told: {subject: Mrs Dunnock, predicate: admission}}
  cicely_cornered: {any: [cicely_wavered, {has: cap}, {has: chart}, tam_confessed, {examined: candle}]}
  cook_cornered: {any: [cook_wavered, {has: bottle}, {counter: {name: trust, at_least: 2}}, {told: {subject: cake, predicate: eaten}}]}
  # Two notes of one fact count as differing, so only the first true account of the lights is filed as one.
  dark_noted:
    any:
      - told: {subject: lights, predicate: at ten, by: pellow}
      - told: {subject: lights, predicate: at ten, by: tam}
      - told: {subject: lights, predicate: at ten, by: cicely}
      - told: {subject: lights, predicate: at ten, by: dunnock}
  lovers_known: {any: [tam_confessed, cicely_confessed]}
  cut_proved: {any: [{has: chart}, lovers_known, cook_confessed]}
  cut_known: {any: [cut_proved, pellow_confessed, {told: {subject: lights, by: pellow}}]}
  concert_known:
    any:
      - told: {subject: Canon Lisle, predicate: alibi, by: canon}
      - told: {subject: lights, by: canon}
      - told: {subject: concert}
      - told: {subject: wireless, by: canon}
      - told: {subject: statements}
  chair_empty: {told: {subject: Canon Lisle, predicate: alibi, by: dunnock}}
  alibi_broken: {any: [chair_empty, {all: [cut_known, concert_known]}]}
  bank_known: {any: [{examined: diary}, {told: quarrel}, {told: letter}, {told: bank}, {has: ledger}]}
  theft_known: {any: [{has: ledger}, {has: letter}]}
  case_made: {all: [alibi_broken, theft_known]}

endings:
  justice:
    title: The Ten O'Clock Reading
    text: >
      Four people lied about last night because of what they did in the dark. The fifth never knew
      that it had been dark. Canon Lisle hears you out, and folds his spectacles. He had lost nine
      hundred pounds of the observatory's money on horses, and had until morning. He knew from a
      confession that the terrace would be empty at ten. "I learnt the whole programme," he says.
      "It seemed a pity that nobody played it." Haig takes him down in the noon car. That night, at
      ten exactly, Mr Pellow goes out and reads the instruments. You have solved the case: this is
      the best of the endings.
  unproven:
    title: Not Proven
    text: >
      The Canon goes down in the noon car, forgiving you all the way. His counsel needs eleven
      minutes, for you cannot show both that his story is false and that he had a reason. Each
      Christmas he sends you a card, with no message but the time, five past ten. You had the right
      man, and there is a better ending for whoever can prove it.
  wrong:
    title: The Wrong Passenger
    text: >
      Your prisoner goes down in the noon car, and spends the winter in a cell before the case falls
      apart. It was a real lie that you had found, but it hid a smaller thing than murder. By spring
      the papers that mattered have been burnt, and somebody from Skarrow Top is sleeping very well.
      The murderer is still to be found, in a better ending than this.
  accident:
    title: Misadventure
    text: >
      You write that the Professor slipped on the ice. Haig reads it twice, and does not speak to you
      on the way down. The observatory closes within the year, for want of money that everybody
      thought it had. It was murder, and there is a better ending for whoever says so.
  bargain:
    title: A Word with the Bishop
    text: >
      The coroner hears about the ice, and nothing about the mallet. By Easter you are a
      superintendent. It is a handsome office, with a wireless in it that you never switch on. You knew
      the truth, and the best ending was one word away.
