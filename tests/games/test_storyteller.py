"""The storyteller's script, its briefing, and the plain script."""

import re
from collections import defaultdict

import pytest
from django.utils import translation

from games import engine
from games.engine import Line, Phrase
from games.viewers.briefing import briefing_of
from games.wording import BOOKS, Telling, Voice, Words
from games.wording.storyteller import VARIANTS
from tests.support.evening import Evening
from tests.support.random_games import play_randomly, random_game
from tests.support.twins import who_can_tell

LANGUAGES = ("en", "fr")
NAMES = ("Ana", "Ben")
OF_THE_HOST = ("death.correction", "correction.revived", *(f"own_{n}.say" for n in range(1, 5)))
ON_PHONES = ("call.vote", "call.verdict", "add_hands.vote", "survey.verdict.about")
#: These state a figure or a ruling, or come only when something rare happens twice.
SAID_AS_THEY_ARE = {
    "lougawou": {
        *("vote.tally", "vote.second", "tie_break.say"),
        *("mayor.elected", "mayor.drawn", "mayor.powers", "eruption.false"),
        *("heir.say", "mayor.heir", "correction.mayor", "correction.no_mayor"),
        *OF_THE_HOST,
        *ON_PHONES,
    },
    "werewolves": {
        *("ballot.say", "trial.tally", "trial.lapsed", "talk.again", "talk.exhausted"),
        *("death.eliminated", "left", "vote.tally", "vote.second"),
        *OF_THE_HOST,
        *ON_PHONES,
    },
}
CAUSES = "pack meute lougawou claw griffe bottle fiole poison bankrupt faillite partner partenaire"
CAUSES += " sav sauv protect protég leaves feuilles attack attaque blood sang kill tué"


def said(rules, key, language, rounds=range(4), game="game"):
    phrase, words = Phrase(key, who=(0,), card=engine.RULE_SETS[rules].filler), Words(rules, NAMES)
    with translation.override(language):
        return [Telling(plain=False, game=game, round=n).say(words, phrase) for n in rounds]


@pytest.mark.parametrize("rules", engine.RULE_SETS)
def test_each_line_that_comes_round_after_round_has_variants(rules):
    recurring = set()
    for seed in range(40):
        game, random = random_game(rules, seed)
        rounds = defaultdict(set)
        for _ in play_randomly(game, random):
            prompt = engine.host_view(game).prompt
            # An end comes in two rounds only by an undo.
            for line in prompt.script if prompt and not game.board.ending else ():
                if not (line.secret or line.coaching):
                    rounds[line.phrase.name].add(game.round)
        recurring |= {key for key, seen in rounds.items() if any(n + 1 in seen for n in seen)}
    assert len(recurring) > 20
    assert recurring - VARIANTS[rules].keys() - SAID_AS_THEY_ARE[rules] == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", engine.RULE_SETS)
def test_a_line_has_four_variants_that_take_turns_and_name_whom_it_names(rules, language):
    for key in VARIANTS[rules]:
        nine = said(rules, key, language, range(9))
        assert len(set(nine[:4])) == 4, key
        assert all(map(str.__ne__, nine, nine[1:])), key
        with translation.override(language):
            plain = Words(rules, NAMES).say(Phrase(key, who=(0,), card=""))
        assert {"Ana" in line for line in nine} == {"Ana" in plain}, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_morning_of_lougawou_hints_at_what_killed_or_saved_anyone(language):
    lines = [
        line.lower()
        for key in ("morning.say", "morning.dead", "morning.quiet", "morning.look", "turned")
        for line in said("lougawou", key, language)
    ]
    assert [line for line in lines if re.search(CAUSES.replace(" ", "|"), line)] == []


def test_two_games_do_not_all_open_with_the_same_words():
    openings = {said("lougawou", "nightfall.say", "en", [0], f"game{n}")[0] for n in range(12)}
    assert len(openings) == 4


def test_the_storyteller_calls_and_the_room_answers_but_not_in_the_plain_script():
    def nightfall(round_, *, plain=False):
        lines = Telling(plain, "game", round_).lines(
            Words("lougawou"), [Line(Phrase("nightfall.say"))]
        )
        return [(line.voice, line.text) for line in lines]

    assert nightfall(0)[:2] == [(Voice.ALOUD, "Yé krik\xa0!"), (Voice.CHORUS, "Yé krak\xa0!")]
    assert nightfall(1)[1] == (Voice.CHORUS, "Yé mistikrak\xa0!")
    assert nightfall(0, plain=True) == [(Voice.ALOUD, BOOKS["lougawou"]["nightfall.say"])]


def test_the_stage_shows_the_variant_that_the_host_read_and_the_script_changes_mid_game(stage):
    evening = Evening(stage, 4)
    console, screen = (evening.host.connect(path) for path in (evening.console, evening.screen))
    evening.deal("lougawou resident resident resident")
    assert "The little Paris of the Antilles" in console.shows("step")
    evening.go_on_until("nightfall")
    [read] = re.findall("data-aloud>([^<]*close your eyes.)<", console.shows("step"))
    evening.go_on()
    assert read in screen.shows("announcements")
    assert read != BOOKS["lougawou"]["nightfall.say"]
    evening.do("script", plain=1)
    assert "<span data-aloud>The pack wakes, and points to its quarry.<" in console.shows("step")


def test_twins_the_hosts_spoken_words_do_not_depend_on_the_seed(stage):
    def play(evening, seed):
        evening.deal("lougawou quimboiseur resident resident resident", seed)
        for step in ("hunt", "poison", "morning", "vote"):
            if step == "poison":
                evening.answer("hunt", "pack", 4)
            evening.go_on_until(step)
            page = evening.host.page(evening.console)
            evening.seen.setdefault("the room's ears", []).append(
                re.findall("data-aloud>.*?<", page)
            )

    assert who_can_tell(stage, 5, play, "one", "other") == {"host"}


def test_a_tables_first_game_opens_with_a_briefing_on_its_deck_alone(stage):
    evening = Evening(stage, 4)
    console, screen = (evening.host.connect(path) for path in (evening.console, evening.screen))
    evening.deal("lougawou manman_dlo resident resident")
    shown = ""
    for page in range(1, 6):
        assert f"{page} / 5" in console.shows("briefing")
        shown += console.shows("briefing") + screen.shows("announcements")
        evening.do("briefing", deals=1, page=page + 1)
    assert shown.count("Sees one card every night.") == 2
    assert "Quimboiseur" not in shown
    evening.do("briefing", deals=1, page=0)
    assert console.shows("briefing") == screen.shows("announcements") == ""

    evening.go_on_until("hunt")
    assert evening.send("briefing", deals=1, page=1).status_code == 409
    evening.enter("abandon")
    evening.do("lobby", deals=1)
    evening.do("deal", deals=1)
    assert console.shows("briefing") == ""


def test_twins_the_briefing_tells_nobody_who_holds_what(stage):
    def play(evening, cards):
        evening.deal(f"lougawou {cards} resident resident")
        for page in range(2, 7):
            evening.do("briefing", deals=1, page=page)
        evening.look()

    assert who_can_tell(stage, 5, play, "beke ti_fi", "ti_fi beke") == {1, 2}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_briefing_for_every_card_takes_about_two_minutes_at_150_words_a_minute(language):
    rules, words = engine.RULE_SETS["lougawou"], Words("lougawou")
    game = engine.deal(rules, list(rules.cards), seed="", options={"questions": [("q", 0)]})
    pages = briefing_of(engine.public_view(game))
    keys = [f"briefing.{page.topic}.say" for page in pages if not page.cards]
    for card in (card for page in pages for card, _ in page.cards):
        keys += [f"card.{card}.name", f"briefing.card.{card}"]
    with translation.override(language):
        spoken = re.findall(r"[\w’]+", " ".join(map(words.term, keys)))
    assert pages[-1].topic == "pelee"
    assert 180 < len(spoken) < 300


def test_werewolves_opens_with_its_hint_and_its_rules_say_where_it_comes_from(stage):
    evening = Evening(stage, 4)
    evening.do("rules", rules="werewolves")
    evening.deal("werewolf villager villager villager")
    assert "Be in it for the game." in evening.host.page(evening.console)
    assert "Dmitri Davidov" in evening.host.page("/rules/werewolves/")
