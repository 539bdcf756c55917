# How far a player has come in each story under knowledge/stories/, as named conditions.
trees:
  secret_known: {flag: stood elric a drink}
  trough_explained: {told: {subject: trough, predicate: use}}
  harl_sent_word: {told: {subject: courtship, predicate: message}}
  brisa_has_answered: {told: {subject: courtship, predicate: answer}}
  harl_has_his_answer: {told: {subject: courtship, predicate: outcome}}
