"""What players can type. `dispatch` tells a command from speech."""
