# yaml-language-server: $schema=../schema/knowledge.json
# Evidence that is spoken of. Each character answers as they do when it is shown.

replies:
  the watch:
    hears: [I found his watch, his watch stopped at five past ten, what do you make of this watch,
      is this the professor's watch, what does the watch prove,
      "the broken watch in his pocket says 10:05", could the watch be wrong,
      what does the watch tell us, the watch puts his death at five past ten,
      his watch broke when he fell]
    say: You had better find it before you ask me about it.
  the note:
    hears: [I found a note in his pocket, there was an unsigned note on the body,
      have you seen this note before, what do you make of the note, what does the note prove,
      the note says to meet on the terrace at ten, do you recognise this note,
      what does the note tell us, what figures could the note be about,
      somebody lured him out with a note, the note mentions figures,
      do you know anything about this note]
    say: I have seen no note.
  the logbook:
    hears: [I found the logbook, I have read the logbook, explain the logbook,
      tonight's reading is already in the logbook,
      why is tonight's reading already written in the log, what does the logbook prove,
      the logbook has been filled in ahead of time, why should I look at the logbook,
      what is wrong with the logbook, the logbook says otherwise,
      your log has an entry for tonight, how can there be a reading for tonight already,
      what is the significance of the logbook]
    say: Mr Pellow keeps the logbook, in the office.
  the chart:
    hears: [I found the chart, the chart shows that the dynamo stopped,
      explain the gap in the chart, how do you explain this chart,
      I found last night's chart hidden behind the recorder, what does the chart prove,
      why does the chart matter, the chart says there was no current for twenty minutes,
      the line on the chart drops to nothing, this chart says otherwise,
      the chart proves you are lying, according to the chart the power went off,
      I have the chart from the recorder, what is this dip on the chart,
      what is the significance of the chart, the recorder shows a twenty minute gap,
      the recorder shows the current dropped to zero, I have looked at the recorder,
      "I have seen the chart, so do not lie", does the chart clear anybody,
      "the chart shows no power between 9:55 and 10:15"]
    say: The chart is on the recorder, in the engine room.
  the cap:
    hears: [I found a cap in the sofa, I found Tam's cap behind the cushions in the parlour,
      whose cap is this, explain the cap, what was Tam's cap doing in the sofa,
      what does the cap prove, why was this cap in the parlour, how did this cap get here,
      there was an oily cap marked T.R. down the sofa, is this your cap,
      what is the significance of the cap, I have Tam's cap here,
      your cap turned up in the parlour, this cap says otherwise, do you recognise this cap]
    say: I have seen no cap.
  the bottle:
    hears: [I found the port, I found a bottle of port hidden in the flour bin,
      explain this bottle, is this your bottle, what was the professor's port doing in the pantry,
      what does the bottle prove, why was the bottle in the flour,
      there is a nearly empty bottle and a sticky glass in the pantry,
      I found the port in the flour bin Mrs Dunnock, what is the significance of the port,
      I have the bottle that you hid, somebody has been at the port, what about this port then]
    say: The Professor kept his port to himself.
  the letter:
    hears: [I found the letter from the bank, I have read the bank's letter, explain this letter,
      what was in the letter, what does the letter prove, what came in the post,
      what did the bank write, what was in the post yesterday,
      I have a half burnt letter about nine hundred pounds, who was the letter from,
      where is the letter now, what is the significance of the letter,
      the bank's letter names the treasurer, what did the letter say,
      this letter says the money went to the treasurer's account,
      I found this letter in the library grate, did you see the letter from the bank,
      who burnt the letter, did the professor show you the letter]
    say: A letter came from the County Bank yesterday.
  the ledger:
    hears: [I found the ledger, I have been through the accounts, explain this ledger,
      what does the ledger prove, the ledger shows three payments to Brandt and Sons,
      I found the ledger in his desk with the treasurer's signature in it,
      what do you make of these accounts, your signature is in the ledger,
      what does the ledger actually show, what is the significance of the ledger,
      these payments are ringed in red, I got the ledger out of his desk]
    say: The ledger is kept in the desk in the study.
