from game.ui.hud.log import HARM, LOOT, NEWS, PLAIN, Log, Message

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


def test_old_news_never_outlasts_a_new_blow():
    lines = lines_after([Message("The dead rise.", NEWS)], *([hit] for hit in HITS[:5]))
    assert [message for message, _count in lines] == HITS[4::-1]


def test_turns_show_the_newest_lines_and_the_history_keeps_the_rest_in_order():
    log = Log()
    log.is_turn_based = True
    for message in (FIND, HITS[0], HITS[1], HITS[0], HITS[0], *HITS[2:5]):
        log.add(message)
    assert log.lines == [(HITS[4], 1), (HITS[3], 1), (HITS[2], 1), (HITS[0], 2), (HITS[1], 1)]
    assert list(log.history) == [*log.lines, (HITS[0], 1), (FIND, 1)]
