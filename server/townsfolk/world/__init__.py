"""Who is where and owns what."""
