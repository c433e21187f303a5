"""Lougawou with the app as its host, and what its day asks of the phones."""

from dataclasses import dataclass
from types import MappingProxyType
from typing import cast

from games.engine.basics.lots import shuffled
from games.engine.basics.notes import UndoableNotes
from games.engine.basics.phrases import Line, Phrase, SeatId
from games.engine.options import NIGHTFALL, Choice, Option, legal
from games.engine.state import Aside, Decision, GameState, Step
from games.engine.steps.dealing import LookAtCards
from games.engine.steps.pointing_vote import suspects
from games.engine.surveys.app_host import AppHost
from games.engine.surveys.by_day import Acting, Answers, DayTopic, Debating, Ready, Voting, YesOrNo
from games.engine.surveys.pace import is_first_time
from games.engine.surveys.topic import Ballots

from .cards.harponneur import Harpoon
from .cards.tanbouye import Tanbouye
from .dawn import Dawn, LastQuestion, Morning
from .day import Debate, Nightfall, OpenDebate
from .mayor import SKIP, Election, NameHeir
from .pack import PackCard
from .pelee import quiz, side
from .pelee.alert import alerted
from .pelee.eruption import Eruption
from .pelee.mountain import awake
from .town import mayor
from .vote import TieBreak, Vote
from .waves import TheAnswer, TheBottle, TheDebt, TheHunt, trances

STANDING_SECONDS = 20
TIE_BREAK_SECONDS = 30
ELECTION = "election"


@dataclass(frozen=True)
class Standing(YesOrNo, key="stand"):
    seconds = STANDING_SECONDS
    with_a_host = True

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        if standing := self.saying_yes(game, answers):
            return self.step.resolve(game, Choice("elect", standing))
        game.announce(Phrase("mayor.nobody_stands"))
        return self.step.resolve(game, Choice(SKIP.verb))


@dataclass(frozen=True)
class AskWhoStands(Decision, key="ask_who_stands"):
    """A host whose table votes on its phones calls an election that the game has not."""

    def script(self, game: GameState) -> list[Line]:
        return []

    def options(self, game: GameState) -> list[Option]:
        return [Option(verb="ask_who_stands")]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        return [Election()]


@dataclass(frozen=True)
class Throwing(Acting, key="harpoon"):
    pass


@dataclass(frozen=True)
class NamingHeir(Acting, key="heir"):
    pass


@dataclass(frozen=True)
class BreakingTie(DayTopic, key="tie_break"):
    seconds = TIE_BREAK_SECONDS

    def voters(self, game: GameState) -> list[SeatId]:
        return [] if (seat := mayor(game)) is None else [seat]

    def targets(self, game: GameState, seat: SeatId) -> list[SeatId]:
        """A Mayor who is one of the tied may condemn themselves."""
        return legal(suspects(game, cast("TieBreak", self.step).tied))

    def about(self, game: GameState) -> Phrase | None:
        return Phrase("survey.chooses", who=tuple(self.voters(game)))

    def shown_as_done(self, game: GameState, ballots: Ballots) -> tuple[SeatId, ...]:
        return ()

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        if answers:
            return self.step.resolve(game, Choice("decide", tuple(answers.values())))
        tied = legal(suspects(game, cast("TieBreak", self.step).tied))
        game.announce(Phrase("vote.drawn"))
        return Vote().condemn(game, shuffled(game.seed, f"tie/{game.round}", tied)[0])


@dataclass(frozen=True)
class SideCover(Aside, key="side_cover"):
    """With hidden cards, night waits after any death as long as it would for La Tanbouyè's side."""

    def expire(self, game: GameState) -> None:
        return

    def after_outage(self, game: GameState) -> Aside:
        return SideCover(game.clock.now + side.CHOICE_SECONDS)


@dataclass
class Covered(UndoableNotes, key="covered"):
    deaths: int = 0


def _cover_her_choice(game: GameState) -> None:
    deaths = sum(seat.death is not None for seat in game.seats)
    if not (awake(game) and game.face_down(Tanbouye)):
        SideCover.close(game)
    elif deaths > game.read_undoable(Covered).deaths:
        game.edit_undoable(Covered).deaths = deaths
        SideCover(game.clock.now + side.CHOICE_SECONDS).open(game)


class LougawouHost(AppHost):
    waves = (TheDebt, TheHunt, TheAnswer, TheBottle)
    after_waves = MappingProxyType(dict.fromkeys((Dawn, LastQuestion, Morning), TheBottle))
    topics = MappingProxyType(
        {
            LookAtCards: Ready,
            Election: Standing,
            Harpoon: Throwing,
            NameHeir: NamingHeir,
            Debate: Debating,
            Vote: Voting,
            TieBreak: BreakingTie,
        }
    )

    def act(self, game: GameState, step: Decision) -> list[Step] | None:
        # Her clock starts once the harpoon has been thrown.
        if game.settings.no_host and game.settings.hidden_cards and not isinstance(step, Harpoon):
            _cover_her_choice(game)
        return super().act(game, step)

    def prepares(self, game: GameState, step: Decision) -> list[Step] | None:
        if isinstance(step, Election):
            is_first_time(game, ELECTION)
        if not isinstance(step, OpenDebate | Nightfall):
            return None
        if alerted(game):
            verbs = [option.verb for option in Eruption().options(game)]
            strength = shuffled(game.seed, f"strength/{game.round}", verbs)[0]
            return [*Eruption().resolve(game, Choice(strength)), step]
        if isinstance(step, OpenDebate) and mayor(game) is None and is_first_time(game, ELECTION):
            return [Election(), step]
        return None

    def enters(self, game: GameState, step: Decision) -> Choice | None:
        if isinstance(step, Nightfall):
            warned = self.night_may_fall(game)
            free = not step.obstacle(game) and SideCover.key not in game.asides
            return Choice(NIGHTFALL.verb) if warned and free else None
        stage = quiz.stage(game)
        unasked = stage in (quiz.QuizStage.SOON, quiz.QuizStage.QUESTION)
        if isinstance(step, Dawn) and unasked and not quiz.closed_tonight(game):
            return None
        return None if step.options(game)[0].barred else super().enters(game, step)

    def decisions(self, game: GameState, offered: list[Decision]) -> list[Decision]:
        if Election(called=False) in offered and not game.without_phones:
            offered = [*offered, AskWhoStands()]
        return super().decisions(game, offered)

    def is_of_the_pack(self, game: GameState, seat: SeatId) -> bool:
        card = game.seats[seat].card
        return isinstance(card, PackCard) and card.joins <= game.round

    def facts(self, game: GameState, seat: SeatId) -> list[Phrase]:
        return super().facts(game, seat) + trances(game, seat)
