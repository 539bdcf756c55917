# Words that tell of something private.

# A line that opens with one of these is never spoken, since a password may follow.
logging_in:
  [register, regsiter, registr, regster, reigster, resgister, rigister, signup, login,
   logon, signin, passwd, setpass, setpassword]
# Nor is one of these, as other games have it: `connect NAME PASSWORD`.
before_a_name: [connect, co, create, log in, log on, sign in, sign up]

# A question that has one of these is not recorded.
secrets:
  [password, passwords, passwd, passcode, passphrase, pass word, pass code, pw, pwd, pin, otp,
   login, username, api key, access key, secret key, private key, seed phrase, access token,
   credit card, debit card, card number, cvv, iban, ssn, social security, postcode, zip code,
   i live, we live, my name is, my real name, secret is, secret word is, magic word is]
# Nor is one that has one of these after `my` or `our`.
personal:
  [secret, pass, code, token, address, email, e-mail, mail, phone, number, mobile, account,
   birthday, school, discord]
# These ask for a secret, and hold none.
asking_for: [what is the, "what's the", whats the, tell me the, tell me about the, do you know the]
streets:
  [street, st, road, rd, avenue, ave, lane, ln, drive, dr, boulevard, blvd, court, close, place,
   terrace, crescent, square, highway]
