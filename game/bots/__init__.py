"""Players that issue the same commands as people do."""
