"""What an NPC says and wants to do."""
