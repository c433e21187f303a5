"""The titles that only Werewolves has. Its causes of death are public, so they may be used."""

from collections import Counter

from games.engine.titles.assigning import Claims, Why, pair, ranked, title
from games.engine.titles.order import with_shared
from games.engine.titles.story import Story

from .cards.butler import Butler
from .cards.cupid import Cupid
from .cards.doctor import Doctor
from .cards.dog import Dog, DogCause
from .cards.little_girl import LittleGirl
from .cards.old_man import OldMan, OldManCause
from .events import WerewolvesEvent
from .village import VILLAGERS, WEREWOLVES, WerewolvesCause

COUPLE = (WerewolvesEvent.LOVERS_DISCLOSED, WerewolvesEvent.LOVERS_WON)


def _revenge_on(story: Story, team: str) -> Claims:
    victims = tuple(
        seat for seat in story.died_of(OldManCause.REVENGE) if story.seats[seat].faction == team
    )
    return dict.fromkeys(story.holders(OldMan.key), Why(who=victims)) if victims else {}


def _lived(story: Story, card: str) -> Claims:
    return {seat: Why() for seat in story.holders(card) if seat in story.living and story.rounds}


def _backed(story: Story, how: WerewolvesEvent, by_team: str, against: str) -> Claims:
    return {
        each.by: Why(who=each.who)
        for each in (event.phrase for event in story.announced(how))
        if each.by is not None
        and (story.seats[each.by].faction, story.seats[each.who[0]].faction) == (by_team, against)
    }


@title("ever_after")
def ever_after(story: Story) -> Claims:
    return pair(story.disclosed(WerewolvesEvent.LOVERS_WON))


@title("true_revenge")
def true_revenge(story: Story) -> Claims:
    return _revenge_on(story, WEREWOLVES)


@title("unleashed")
def unleashed(story: Story) -> Claims:
    return ranked(dict.fromkeys(story.holders(Dog.key), len(story.died_of(DogCause.BITTEN))))


@title("wide_awake")
def wide_awake(story: Story) -> Claims:
    return dict.fromkeys(story.died_of(WerewolvesCause.ELIMINATED), Why())


@title("faithful_heart")
def faithful_heart(story: Story) -> Claims:
    couple = pair(story.disclosed(*COUPLE))
    return {seat: couple[seat] for seat in story.died_of(WerewolvesCause.HEARTBREAK)}


@title("prosecutor")
def prosecutor(story: Story) -> Claims:
    return _backed(story, WerewolvesEvent.TRIAL_PROPOSED, VILLAGERS, WEREWOLVES)


@title("silver_tongue")
def silver_tongue(story: Story) -> Claims:
    return _backed(story, WerewolvesEvent.TRIAL_PROPOSED, WEREWOLVES, VILLAGERS)


@title("last_word")
def last_word(story: Story) -> Claims:
    return _revenge_on(story, VILLAGERS)


@title("acquitted")
def acquitted(story: Story) -> Claims:
    return ranked(
        Counter(event.phrase.who[0] for event in story.announced(WerewolvesEvent.TRIAL_FAILED))
    )


@title("right_hand")
def right_hand(story: Story) -> Claims:
    return _backed(story, WerewolvesEvent.TRIAL_SECONDED, VILLAGERS, WEREWOLVES)


@title("matchmaker")
def matchmaker(story: Story) -> Claims:
    couples = story.disclosed(*COUPLE)
    return {seat: Why(who=each.who) for seat in story.holders(Cupid.key) for each in couples}


@title("sweetheart")
def sweetheart(story: Story) -> Claims:
    return pair(story.disclosed(*COUPLE))


@title("light_sleeper")
def light_sleeper(story: Story) -> Claims:
    return _lived(story, LittleGirl.key)


@title("on_call")
def on_call(story: Story) -> Claims:
    return _lived(story, Doctor.key)


@title("keeper_of_the_key")
def keeper_of_the_key(story: Story) -> Claims:
    return _lived(story, Butler.key)


TITLES = with_shared(
    rare=(ever_after, true_revenge, unleashed, wide_awake, faithful_heart),
    common=(
        prosecutor,
        silver_tongue,
        last_word,
        acquitted,
        right_hand,
        matchmaker,
        sweetheart,
        light_sleeper,
        on_call,
        keeper_of_the_key,
    ),
)
