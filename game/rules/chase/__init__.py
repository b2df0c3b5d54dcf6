"""Chase: the coin race."""
