"""Lougawou's own titles."""

from collections import Counter
from collections.abc import Iterable

from games.engine.basics.factions import PACK
from games.engine.basics.phrases import SeatId
from games.engine.steps.pointing_vote import VoteEvent
from games.engine.titles.assigning import Claims, Why, best, pair, ranked, title
from games.engine.titles.order import with_shared
from games.engine.titles.story import Story

from .cards.potomitan import Potomitan
from .cards.tanbouye import Tanbouye
from .events import MAKING_A_MAYOR, LougawouEvent
from .pelee.answers import QuizVerdict
from .pelee.records import AnswerRecord, EruptionRecord

#: The fewest questions over which a run of answers is worth a title.
A_RUN = 3


def _points(answers: Iterable[AnswerRecord]) -> Counter[SeatId]:
    points: Counter[SeatId] = Counter()
    for answer in answers:
        points[answer.seat] += answer.points
    return points


def _throws(story: Story, *, at_the_pack: bool) -> Claims:
    throws = (event.phrase for event in story.announced(LougawouEvent.HARPOON_THROWN))
    return {
        throw.by: Why(who=throw.who)
        for throw in throws
        if throw.by is not None and (story.seats[throw.who[0]].faction == PACK) == at_the_pack
    }


def _changed(story: Story, how: LougawouEvent) -> Claims:
    return {change.who[0]: Why(card=change.card) for change in story.disclosed(how)}


def _entranced(story: Story) -> list[SeatId]:
    return [
        seat for phrase in story.disclosed(LougawouEvent.TRANCES_DISCLOSED) for seat in phrase.who
    ]


@title("last_drum")
def last_drum(story: Story) -> Claims:
    return {seat: Why() for seat in story.holders(Tanbouye.key) if story.seats[seat].won}


@title("true_harpoon")
def true_harpoon(story: Story) -> Claims:
    return _throws(story, at_the_pack=True)


@title("voice_of_pelee")
def voice_of_pelee(story: Story) -> Claims:
    favoured = {eruption.favoured for eruption in story.own(EruptionRecord)}
    return best(_points(a for a in story.own(AnswerRecord) if a.faction in favoured))


@title("wisest_ancestor")
def wisest_ancestor(story: Story) -> Claims:
    return best(Counter(a.seat for a in story.own(AnswerRecord) if a.verdict == QuizVerdict.RIGHT))


@title("flawless")
def flawless(story: Story) -> Claims:
    answers = story.own(AnswerRecord)
    slipped = {answer.seat for answer in answers if answer.verdict != QuizVerdict.RIGHT}
    return ranked(Counter(a.seat for a in answers if a.seat not in slipped), A_RUN)


@title("called_back")
def called_back(story: Story) -> Claims:
    return _changed(story, LougawouEvent.CARD_RESTORED)


@title("new_skin")
def new_skin(story: Story) -> Claims:
    return _changed(story, LougawouEvent.CARD_TRANSFORMED)


@title("collector")
def collector(story: Story) -> Claims:
    return _changed(story, LougawouEvent.CARD_TAKEN)


@title("fresh_start")
def fresh_start(story: Story) -> Claims:
    return _changed(story, LougawouEvent.CARD_GIVEN_UP)


@title("casting_vote")
def casting_vote(story: Story) -> Claims:
    decisions = (event.phrase for event in story.announced(LougawouEvent.TIE_DECIDED))
    return {each.by: Why(who=each.who) for each in decisions if each.by is not None}


@title("lowered_harpoon")
def lowered_harpoon(story: Story) -> Claims:
    declined = (event.phrase.by for event in story.announced(LougawouEvent.HARPOON_DECLINED))
    return {seat: Why() for seat in declined if seat is not None}


@title("last_throw")
def last_throw(story: Story) -> Claims:
    return _throws(story, at_the_pack=False)


@title("tricolour")
def tricolour(story: Story) -> Claims:
    return {event.phrase.who[0]: Why() for event in story.announced(*MAKING_A_MAYOR)}


@title("pillar")
def pillar(story: Story) -> Claims:
    return {seat: Why() for seat in story.holders(Potomitan.key) if seat in story.living}


@title("partner")
def partner(story: Story) -> Claims:
    return pair(story.disclosed(LougawouEvent.PARTNERS_DISCLOSED))


@title("by_a_thread")
def by_a_thread(story: Story) -> Claims:
    return {
        seat: Why(tie.round)
        for tie in story.announced(VoteEvent.TIED)
        for seat in tie.phrase.who
        if seat in story.living or (seat in story.deaths and story.deaths[seat].round > tie.round)
    }


@title("drumbeat")
def drumbeat(story: Story) -> Claims:
    # Le Béké may have taken the drum, and then nobody can tell whose trances they were.
    return ranked(dict.fromkeys(story.only_holder(Tanbouye.key), len(_entranced(story))))


@title("night_scholar")
def night_scholar(story: Story) -> Claims:
    return ranked(
        Counter(a.seat for a in story.own(AnswerRecord) if a.verdict != QuizVerdict.SILENT), A_RUN
    )


@title("dancer")
def dancer(story: Story) -> Claims:
    return dict.fromkeys(_entranced(story), Why())


TITLES = with_shared(
    rare=(
        last_drum,
        true_harpoon,
        voice_of_pelee,
        wisest_ancestor,
        flawless,
        called_back,
        new_skin,
        collector,
        casting_vote,
    ),
    common=(
        fresh_start,
        lowered_harpoon,
        last_throw,
        tricolour,
        pillar,
        partner,
        by_a_thread,
        drumbeat,
        night_scholar,
        dancer,
    ),
)
