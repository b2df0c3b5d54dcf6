"""A run from floor to floor: levels, modes, portals and the vault."""
