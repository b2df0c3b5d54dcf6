"""One run, with no window."""
