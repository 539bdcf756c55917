# Odo's part in the sexton's secret, and the end of his own.
replies:
  the secret told:
    when: secret_known
    say: So Elric's talked, has he? Acorns in rows, that's a herder's trick. Keep your pigs well away, all the same.
  the trough:
    when: secret_known
    say: A little one, with a pig on it? That's a runt's trough, for feeding by hand. My dad carved one. You only do that for a pig you love, so tell Elric that.
    journal: {subject: trough, predicate: use}
  found out:
    hears: [Gorun already knows about Duchess, the steward knows what you call your sow, Maud told me about Duchess, everybody knows her name]
    say: Never! And not a word said to me, all these years? Well, they're decent folk.
