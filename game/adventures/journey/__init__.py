"""Proves that an adventure can be finished, by a search of what a party can do in it.

`areas` and `story` turn the maps and the pack into `moves`. `states` numbers them for speed, `bounds` and
`reduction` keep the search small, `search` does it, and `findings` puts what it found into words.
"""
