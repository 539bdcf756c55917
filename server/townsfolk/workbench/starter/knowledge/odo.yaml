# yaml-language-server: $schema=../schema/knowledge.json
# What only Odo knows.

facts:
  Odo:
    about: I have worked the ferry for thirty years, and fallen in twice.
    age: fifty-two
  fog:
    about:              # the first case whose `when` holds is the answer
      - when: {has: lantern}
        value: With that lantern you need not fear the fog.
      - Never walk in the fog without a lantern.
