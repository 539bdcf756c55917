"""What the scenarios and the soak are built from: games, servers, players and the report."""
