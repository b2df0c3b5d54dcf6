"""People talk, follow and leave, and quests follow the flags, in both modes."""

import re

import pytest

from game.adventures.checks import check_adventure
from game.adventures.opening import open_adventure
from game.api import Answer, Game, Interact, PackError, Steer, StopTalking, Tick
from tests.adventures.stories import draw, story
from tests.manual import page

pytestmark = pytest.mark.parametrize("mode", ["action", "tabletop"])

MILLER, IDOL = re.findall(r"```toml\n(.*?)```", page("stories.md"), re.DOTALL)[:2]
FOLLOWS = '{ say = "Lead on.", do = { follow = true } }'


def village(mode, pack, drawing="@.m\n...", kind="miller", legend=None, **more):
    legend = {"m": {"class": "person", "kind": kind}, "h": "key herb", **(legend or {})}
    return Game(mode, drawing=drawing, legend=legend, pack=pack, **more)


def saying(talk, fields=""):
    return f'[people.miller]\nname = "Miller"\n{fields}\ntalk = [{talk}]'


def person(game):
    [found] = [each for each in game.features if each.role == "person"]
    return found


def talk(game, *choices, hero=0):
    game.walk_to(hero, person(game).cell)
    events = game.apply(Interact(hero, person(game).id))
    for choice in choices:
        events += game.apply(Answer(hero, choice))
    assert "Refused" not in [each["type"] for each in events]
    return events


def place(map_file, role, kind, *cells):
    points = "".join(
        f'<object id="{900 + x}" type="{role}" x="{16 * x + 8}" y="{16 * y + 8}">'
        f'<properties><property name="kind" value="{kind}"/></properties><point/></object>'
        for x, y in cells
    )
    map_file.write_text(
        map_file.read_text("utf-8").replace("</objectgroup>", points + "</objectgroup>", 1), "utf-8"
    )


def play(game, until):
    for _ in range(4000):
        if until():
            return
        for command in game.suggest():
            game.apply(command)
    pytest.fail("The bots never got there.")


def test_the_miller_of_the_manual_is_cured(mode):
    game = village(mode, MILLER, "@.m...\n...hhh")
    assert (game.conversation(0), game.quests) == (None, [])
    talk(game, 0)
    said = game.conversation(0)
    assert (said.speaker, said.text, said.choices) == ("The Miller", "Bring me three herbs.", [])
    game.apply(Answer(0))
    assert game.conversation(0) is None
    assert game.quests[0].step == "Find three herbs"
    for x in (3, 4, 5):
        game.walk_to(0, (x, 1))
    assert game.quests[0].step == "Bring them to the miller"
    talk(game)
    assert game.conversation(0).choices == ["Take them.", "I will keep them."]
    assert game.apply(Answer(0, 2)) == [{"type": "Refused", "reason": "no_such_thing"}]
    game.apply(Answer(0))
    assert game.conversation(0).text == "Bless you."
    assert (game.flags, game.coins, game.quests[0].state) == ({"met_miller": 1, "cured": 1}, 20, "done")


@pytest.mark.parametrize("moves", ["faces", "wanders"])
def test_bots_talk_fetch_and_answer(mode, moves):
    pack = MILLER.replace('sprite = "baker"', f'moves = "{moves}"')
    game = village(mode, pack, "@..m....h\n......h.h", heroes=["warrior", "mage"])
    play(game, lambda: "cured" in game.flags)
    assert "greedy" not in game.flags


def test_a_friend_reads_and_cannot_answer_and_a_save_keeps_the_page(mode, tmp_path):
    game = village(mode, MILLER, heroes=["warrior", "mage"])
    talk(game, 0)
    game.save(tmp_path / "save")
    game = Game.load(tmp_path / "save")
    assert (game.conversation(1).text, game.conversation(1).hero) == ("Bring me three herbs.", 0)
    assert game.apply(Answer(1)) == [{"type": "Refused", "reason": "not_yours"}]
    game.walk_to(1, (2, 1))
    game.apply(Answer(0))
    assert game.flags == {"met_miller": 1}


def test_walking_away_ends_a_conversation_and_skipping_it_counts_as_hearing_it(mode):
    game = village(mode, MILLER, "@.m.......\n..........")
    talk(game)
    game.walk_to(0, (9, 1))
    assert (game.conversation(0), game.flags) == (None, {})
    talk(game)
    game.apply(StopTalking(0))
    assert (game.conversation(0), game.flags) == (None, {"met_miller": 1})


def test_topics_in_a_circle_trap_nobody(mode):
    game = village(mode, saying('{ say = "A", next = "b" }, { topic = "b", say = "B", next = "b" }'))
    talk(game, 0, 0)
    assert game.conversation(0).text == "B"
    game.apply(StopTalking(0))
    assert game.conversation(0) is None


def test_a_risk_turns_out_both_ways(mode):
    def coins(seed):
        game = village(mode, IDOL, kind="idol", seed=seed)
        health = game.heroes[0].health
        talk(game, 0)
        return game.coins, game.heroes[0].health < health

    assert set(map(coins, range(8))) == {(40, False), (0, True)}


def test_what_the_party_cannot_hand_over_is_not_offered(mode):
    choices = '{ say = "Pay", do = { pay = 5 } }, { say = "Herb", do = { take = "herb" } }, { say = "No" }'
    game = village(mode, saying(f'{{ say = "Well?", choices = [{choices}] }}'))
    talk(game)
    assert game.conversation(0).choices == ["No"]


def test_a_person_gives_opens_and_turns_on_the_party(mode):
    pack = saying('{ say = "Ha!", do = { give = "staff", open = "iron", fight = "rat" } }')
    door = {"+": {"class": "door", "key": "iron"}, "k": "key iron"}
    game = village(mode, pack, "@.m#.\n...+k", legend=door, heroes=["mage"])
    talk(game, 0)
    assert "staff" in [*game.inventory(0), *(each.kind for each in game.pickups)]
    assert [each.state for each in game.features if each.role != "key"] == ["gone", "open"]
    assert [(each.kind, each.cell) for each in game.monsters] == [("rat", (2, 0))]


def test_a_follower_keeps_up_and_is_in_nobodys_way(mode):
    game = village(mode, saying('{ say = "Lead on.", do = { follow = true } }'), "@.m.........\n............")
    talk(game, 0)
    game.walk_to(0, (2, 0))
    assert game.heroes[0].cell == (2, 0)
    game.walk_to(0, (11, 0))
    assert (person(game).state, game.flags) == ("following", {"miller_follows": 1})
    assert person(game).cell[0] >= 9


def test_a_wanderer_stays_near_their_place(mode):
    game = village(mode, saying('{ say = "Hm." }', 'moves = "wanders"'), "@" + "." * 12 + "m...\n" + "." * 17)
    cells = set()
    for lap in range(12):
        game.walk_to(0, (lap % 2 * 4, 0))
        if mode == "action":
            for command in (Steer(0, 0, 0), *[Tick()] * 30):
                game.apply(command)
        cells.add(person(game).cell)
    assert len(cells) > 1
    assert all(abs(x - 13) + y <= 3 for x, y in cells)


def test_the_story_ends_after_the_last_reply(mode):
    game = village(mode, saying('{ say = "Stay.", do = { end = "You stay." }, reply = "Good." }'))
    talk(game, 0)
    assert not game.over
    assert {"type": "EndingReached", "text": "You stay."}.items() <= game.apply(Answer(0))[-2].items()
    assert game.won


def test_a_ferryman_who_follows_takes_the_party_to_another_map(mode, cli, tmp_path):
    folder = tmp_path / "ferry"
    cli("adventure", "new", str(folder))
    (folder / "pack").mkdir(exist_ok=True)
    does = '{ follow = true, travel = "cellar.tmx", start = "stairs" }'
    (folder / "pack/people.toml").write_text(saying(f'{{ say = "Hop in.", do = {does} }}'), "utf-8")
    place(folder / "hall.tmx", "person", "miller", (5, 4))
    game = Game(mode, adventure=folder)
    talk(game, 0)
    play(game, lambda: game.map_name == "cellar.tmx")
    assert person(game).state == "following"
    play(game, lambda: game.won)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('{ say = "A", next = "nowhere" }', "There is no topic"),
        ('{ say = "A", choices = [{ say = "B", do = { fight = "rta" } }] }', "There is no enemy"),
        ('{ say = "A", if = { pips = 6 } }', "does not work here"),
        ("{ say = [] }", "must not be empty"),
    ],
)
def test_a_mistake_in_talk_is_named(mode, entry, message):
    with pytest.raises(PackError, match=message):
        village(mode, saying(entry))


def test_bots_finish_a_quest_across_maps_before_they_take_an_ending(mode, cli, tmp_path):
    folder = tmp_path / "mill"
    cli("adventure", "new", str(folder))
    (folder / "pack").mkdir(exist_ok=True)
    (folder / "pack/people.toml").write_text(MILLER, "utf-8")
    place(folder / "hall.tmx", "person", "miller", (5, 4))
    place(folder / "hall.tmx", "key", "iron", (3, 8))
    place(folder / "cellar.tmx", "key", "herb", (4, 4), (5, 4), (6, 4))
    game = Game(mode, adventure=folder, heroes=["warrior", "mage"])
    play(game, lambda: game.won)
    assert game.quests[0].state == "done"


def test_someone_whose_words_take_them_off_the_map_finishes_speaking(mode):
    pack = saying('{ say = "Well?", do = { set = "cured" }, reply = "Goodbye." }')
    game = village(mode, pack, legend={"m": {"class": "person", "kind": "miller", "unless": "cured"}})
    talk(game, 0)
    assert game.conversation(0).text == "Goodbye."
    game.apply(Answer(0))
    assert game.features == []


def test_the_map_changes_while_such_a_person_is_still_speaking(mode):
    pack = saying('{ say = "Well?", do = { set = "cured" }, reply = "Goodbye." }')
    legend = {
        "m": {"class": "person", "kind": "miller", "unless": "cured"},
        "k": {"class": "key", "kind": "herb", "needs": "cured"},
    }
    game = village(mode, pack, "@.m\n..k", legend=legend)
    game.walk_to(0, (1, 0))
    talk(game, 0)
    assert {each.role for each in game.features} == {"person", "key"}
    game.apply(Answer(0))
    assert [each.role for each in game.features] == ["key"]


def test_someone_who_has_left_their_place_does_not_block_it_on_coming_back(mode):
    steps = '[{ do = { stay = true, set = "hidden" } }]'
    pack = saying(
        f'{{ needs = "miller_follows", say = "Bye.", do = {{ coins = 1 }}, then = {steps} }}, {FOLLOWS}'
    )
    pack += '\n[people.bell]\nname = "Bell"\ntalk = [{ say = "Dong.", do = { take = "hidden" } }]'
    legend = {"m": {"class": "person", "kind": "miller", "unless": "hidden"}, "b": "person bell"}
    game = village(mode, pack, "@.m......b\n..........", legend=legend)
    ids = {each.kind: each.id for each in game.features}
    for name in ("miller", "miller", "bell"):
        game.walk_to(0, next(each.cell for each in game.features if each.kind == name))
        game.apply(Interact(0, ids[name]))
        game.apply(Answer(0))
        game.walk_to(0, (7, 1))
    assert len(game.features) == 2
    game.walk_to(0, (2, 0))
    assert game.heroes[0].cell == (2, 0)


def test_a_follower_cannot_be_talked_to_from_a_shop(mode):
    game = village(mode, saying(FOLLOWS), "@m...\n..$..\n.....", legend={"$": "shop"})
    talk(game, 0)
    game.walk_to(0, (1, 1))
    assert game.apply(Interact(0, person(game).id))[0]["type"] == "Refused"


def test_a_follower_travels_from_a_map_that_does_not_place_them(mode, tmp_path):
    talk = f'{{ needs = "herb", say = "Home?", do = {{ travel = "home.tmj" }} }}, {FOLLOWS}'
    legend = {"m": {"class": "person", "kind": "miller"}, ">": {"class": "portal", "next": "wood.tmj"}}
    legend[">"]["needs"] = "miller_follows"
    story(tmp_path, "@.m..> ......", saying(talk), **legend)
    draw(tmp_path, "@...h .....", "wood")
    draw(tmp_path, "@...E", "home")
    assert [each.message for each in check_adventure(open_adventure(tmp_path)).problems] == []
    game = Game(mode, adventure=tmp_path)
    play(game, lambda: game.won)
    assert game.map_name == "home.tmj"


def test_a_word_wakes_a_hidden_group(mode):
    legend = {"r": {"class": "enemy", "kind": "rat", "group": "Cellar Rats", "hidden": True}}
    pack = saying('{ say = "Get them!", do = { wake_group = "Cellar Rats" } }')
    game = village(mode, pack, "@.m......r\n.........r", legend=legend)
    assert game.monsters == []
    talk(game, 0)
    assert [each.kind for each in game.monsters] == ["rat", "rat"]
