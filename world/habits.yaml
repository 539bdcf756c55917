# What the villagers' trees have in common.
trees:
  # One stop on a daily round.
  at_hours:
    params: [hours, place]
    tree:
      reactive_sequence:
        - hour: $hours
        - [{wander: {radius: 3, around: $place}}, {wait: 20}]
  # Go home, and keep busy there.
  potter:
    - wait: 15
    - wander: 2
  # Accept a present of the one thing that they like.
  fond_of:
    params: [good, thanks]
    tree: [{on: {event: give, good: $good}}, {say: $thanks}]
