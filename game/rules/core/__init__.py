"""Action and Tabletop share these rules: the party, combat, the running of rules, loot and the shop."""
