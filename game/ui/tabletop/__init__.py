"""Tabletop's View is made of these parts: its cursor, plans, buttons and reactions."""
