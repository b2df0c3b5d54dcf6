"""What is kept on disk: saves, replays, settings and results."""
