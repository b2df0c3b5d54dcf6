"""A run on the screen: the level, who controls whom, and what comes next."""
