"""The game's art: text grids in `src/`, and the scripts that turn them into `sheets/`. See docs/art.md."""
