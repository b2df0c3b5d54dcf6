"""The game's art is text grids in `src/`, which these scripts turn into `sheets/`. See docs/art.md."""
