"""The benchmarks measure the game beside what stock Arcade gives. Run it with `python -m benchmarks`."""
