from game.ui.hud.log import HARM, LOOT, PLAIN, Log, Message

FALL, FIND = Message("A fall", HARM), Message("A find", LOOT)
HITS = [Message(f"Hit {n}", PLAIN, routine=True) for n in range(300)]


def lines_after(*moments):
    log = Log()
    for messages in moments:
        log.add_all(messages)
    return log.lines


def test_a_repeat_comes_back_to_the_top_with_a_count():
    assert lines_after([HITS[0], HITS[0]], [FALL], [HITS[0]]) == [(HITS[0], 3), (FALL, 1)]


def test_finds_and_warnings_outlast_any_number_of_hits():
    lines = lines_after([FIND, FALL, *HITS], HITS)
    assert [message for message, _count in lines] == [HITS[299], HITS[298], HITS[297], FALL, FIND]
