"""Defines what Action and Tabletop share: the party, combat, the running of rules, loot and the shop."""
