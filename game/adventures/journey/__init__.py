"""This package proves that an adventure can be finished, by a search of what a party can do in it.

`story` turns the maps and the pack into `moves`. `map_moves` does that for each map, with the help of
`gates`, `areas`, `guards`, `talk` and `deeds`. `states` numbers the moves for speed, `bounds` and `reduction`
keep the search small, `search` does it, and `findings` puts what it found into words.
"""

import game.rules.vocabulary  # noqa: F401 - registers the words whose natures the search asks about
