"""These functions show the events of conversations, people and quests."""

from game.content.quests import ERRAND_PREFIX
from game.i18n import _
from game.rules.core import story_events as story
from game.rules.core.people import FOLLOWING, GONE
from game.ui.describe_ways import pay_text
from game.ui.events.output import Output, shows
from game.ui.hud.log import HARM, LOOT, NEWS, PLAIN
from game.ui.hud.quests import heading_for, time_text
from game.ui.speech import spoken

_BANNER_SECONDS = 3


@shows(story.Said)
def _said(event: story.Said, out: Output) -> None:
    out.play("page")
    out.log(
        "{name}: {words}",
        PLAIN,
        routine=True,
        name=_(out.content.people[event.person].name),
        words=spoken(out.dungeon, event.text),
    )


@shows(story.Answered)
def _answered(event: story.Answered, out: Output) -> None:
    out.log("{name}: {words}", NEWS, routine=True, name=event.hero, words=_(event.text))
    if event.failed:
        out.play("lose")
        out.log(_("It goes badly."), HARM)


@shows(story.PersonChanged)
def _person_changed(event: story.PersonChanged, out: Output) -> None:
    name = _(out.content.people[event.person].name)
    if event.state == GONE:
        out.effects.burst("fx/puff", event.point, 0.5)
    elif event.state == FOLLOWING:
        out.log(_("{name} follows the party."), NEWS, name=name)
    else:
        out.log(_("{name} stays here."), NEWS, name=name)


@shows(story.QuestChanged)
def _quest_changed(event: story.QuestChanged, out: Output) -> None:
    quest = out.content.all_quests[event.quest]
    if event.change == "advanced":
        out.play("key")
        out.log("{name}: {words}", NEWS, name=_(quest.name), words=_(quest.steps[event.step].say))
        return
    if event.change == "began" and event.quest.startswith(ERRAND_PREFIX):
        # The floor's introduction tells of its errand, and leaves the banner to the floor's name.
        return
    sound, colour = {"began": ("boon_offer", NEWS), "done": ("feat", LOOT), "failed": ("lose", HARM)}[
        event.change
    ]
    heading = heading_for(event.quest, event.change)
    pay = pay_text(quest.pay) if quest.pay and event.change == "done" else ""
    out.play(sound)
    out.banner.announce(_(quest.name), " · ".join(filter(None, (heading, pay))), _BANNER_SECONDS)
    out.log("{name}: {words}", colour, name=heading, words=_(quest.name))


@shows(story.TimeRunsOut)
def _time_runs_out(event: story.TimeRunsOut, out: Output) -> None:
    out.play("switch_tick")
    name, left = _(out.content.all_quests[event.quest].name), time_text(out.dungeon, event.left)
    out.log(_("{name}: only {time} left!"), HARM, name=name, time=left)
