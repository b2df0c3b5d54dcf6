import pytest

from sprites.build import files_of, stale, targets


@pytest.mark.slow
@pytest.mark.parametrize("target", targets())
def test_the_committed_files_match_their_sources(target):
    assert list(stale(files_of(target))) == []
