"""This package plays Chase in a console. Only `console`, `keys` and `play` need blessed."""
