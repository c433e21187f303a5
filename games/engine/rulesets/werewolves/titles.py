"""The titles that only Werewolves has. Its causes of death are public, so they may be used."""

from collections import Counter

from games.engine.basics.causes import Cause, SharedCause
from games.engine.titles.assigning import Claims, Why, pair, ranked, title
from games.engine.titles.order import with_shared
from games.engine.titles.story import Story

from .cards.butler import Butler
from .cards.cupid import Cupid
from .cards.doctor import Doctor
from .cards.dog import Dog, DogCause
from .cards.fool import Fool
from .cards.little_girl import LittleGirl
from .cards.old_man import OldMan, OldManCause
from .cards.seer import Seer
from .cards.witch import Witch, WitchCause
from .events import WerewolvesEvent
from .village import VILLAGERS, WEREWOLVES, WerewolvesCause

COUPLE = (WerewolvesEvent.LOVERS_DISCLOSED, WerewolvesEvent.LOVERS_WON)


def _killed(story: Story, card: str, cause: Cause, team: str) -> Claims:
    victims = tuple(seat for seat in story.died_of(cause) if story.seats[seat].faction == team)
    return dict.fromkeys(story.only_holder(card), Why(who=victims)) if victims else {}


def _shots(story: Story, *, at_a_werewolf: bool) -> Claims:
    shots = (event.phrase for event in story.announced(WerewolvesEvent.SHOT_FIRED))
    return {
        shot.by: Why(who=shot.who)
        for shot in shots
        if shot.by is not None and (story.seats[shot.who[0]].faction == WEREWOLVES) == at_a_werewolf
    }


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
    return _killed(story, OldMan.key, OldManCause.REVENGE, WEREWOLVES)


@title("unleashed")
def unleashed(story: Story) -> Claims:
    return ranked(dict.fromkeys(story.only_holder(Dog.key), len(story.died_of(DogCause.BITTEN))))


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
    return _killed(story, OldMan.key, OldManCause.REVENGE, VILLAGERS)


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
    return {seat: Why(who=each.who) for seat in story.only_holder(Cupid.key) for each in couples}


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


@title("last_laugh")
def last_laugh(story: Story) -> Claims:
    executed = story.died_of(SharedCause.VOTE)
    return {seat: Why() for seat in story.holders(Fool.key) if seat in executed}


@title("dead_eye")
def dead_eye(story: Story) -> Claims:
    return _shots(story, at_a_werewolf=True)


@title("wolfsbane")
def wolfsbane(story: Story) -> Claims:
    return _killed(story, Witch.key, WitchCause.POISONED, WEREWOLVES)


@title("parting_shot")
def parting_shot(story: Story) -> Claims:
    return _shots(story, at_a_werewolf=False)


@title("far_sighted")
def far_sighted(story: Story) -> Claims:
    return _lived(story, Seer.key)


@title("wise_woman")
def wise_woman(story: Story) -> Claims:
    return _lived(story, Witch.key)


@title("too_well_liked")
def too_well_liked(story: Story) -> Claims:
    return _lived(story, Fool.key)


TITLES = with_shared(
    rare=(
        last_laugh,
        ever_after,
        dead_eye,
        wolfsbane,
        true_revenge,
        unleashed,
        wide_awake,
        faithful_heart,
    ),
    common=(
        prosecutor,
        silver_tongue,
        last_word,
        parting_shot,
        acquitted,
        right_hand,
        matchmaker,
        sweetheart,
        light_sleeper,
        on_call,
        keeper_of_the_key,
        far_sighted,
        wise_woman,
        too_well_liked,
    ),
)
