"""This package decides which View follows which, so that Views do not import each other."""
