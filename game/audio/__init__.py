"""Maps and packs may name the game's own music and sounds, or bring recordings.

Playing them is the job of `game.ui.sound`.
"""
