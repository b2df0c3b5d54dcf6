"""A maker who tries a map from Tiled can say where to begin, and with which flags."""

from pathlib import Path

from game.flags import read_flags, written_flags
from game.i18n import _
from game.level.model import Cell
from game.problems import shortened
from game.tiled import walls
from game.tiled.as_drawn import open_document
from game.tiled.parsing.document import ObjectLayer
from game.tiled.parsing.files import Files
from game.tiled.problems import MapError, Report
from game.tiled.roles import TEST_FLAGS


def starting_point(path: Path, object_id: str | None) -> tuple[Cell | None, str]:
    """Return the cell of an object, if one is named, and the flags to begin with. Raises `MapError`.

    Those are the map's `test_flags`, what the object needs in order to be there, and its own `test_flags`.
    """
    report = Report()
    document = open_document(path, Files(), report)
    if document is None:
        raise MapError(report.problems)
    cell, texts = None, [document.properties.get(TEST_FLAGS)]
    if object_id is not None:
        objects = (
            each for layer in document.layers if isinstance(layer, ObjectLayer) for each in layer.objects
        )
        thing = next((each for each in objects if str(each.id) == object_id), None)
        if thing is None:
            report.error(
                document.place, _("There is no object with the id {id}.").format(id=shortened(object_id))
            )
            raise MapError(report.problems)
        cell = walls.cell_of(thing.shape, document)
        texts += [thing.condition and thing.condition.needs, thing.properties.get(TEST_FLAGS)]
    return cell, written_flags(read_flags(",".join(str(text) for text in texts if text)))
