"""Chase in a console."""
