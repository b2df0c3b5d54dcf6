"""The registry of heroes, monsters, items and floors, and its TOML files."""
