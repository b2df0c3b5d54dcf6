"""The window. Arcade is imported here and nowhere else."""
