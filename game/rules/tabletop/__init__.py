"""Tabletop: the dungeon with dice and turns."""
