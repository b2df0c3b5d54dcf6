"""What Action and Tabletop share: the party, combat, effects, loot and the shop."""
