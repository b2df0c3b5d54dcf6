"""What Tabletop's View is made of: its cursor, plans, buttons and reactions."""
