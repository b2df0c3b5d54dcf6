"""Defines what maps and packs may name as their music and sounds.

Playing them is the job of `game.ui.sound`.
"""
