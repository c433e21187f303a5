"""What the recorded narrator says, its clips, and who may have the sound."""

import re
from dataclasses import replace
from functools import cache

import pytest
from django.utils import translation
from django.utils.html import escape

from games import engine
from games.engine import Announcement, AnnouncementKind as Kind, Phase, Phrase
from games.screens.announcements import announcements, standing_call
from games.viewers.room import room_view
from games.wording import Telling, Voice, Words, calls
from games.wording.narration import LANGUAGES, PAUSE, clips_of, recorded, spoken
from scripts.narrator import takes
from tests.support.evening import Evening
from tests.support.random_games import play_randomly, random_game
from tests.support.twins import who_can_tell

BUDGET = 6_000_000
RECORD = "Run scripts/record-narrator."
NAMES = tuple(f"Zork{seat}" for seat in range(engine.MOST_PLAYERS))
TELLINGS = [Telling(True, "game", 0), *(Telling(False, "game", n) for n in range(4))]
CALLS = {"lougawou": calls.LOUGAWOU, "werewolves": calls.WEREWOLVES}
#: These come of what only a host can enter.
OF_A_HOST = ("correction.", "death.correction", "death.eliminated")
#: The browser's voice reads these: a host's own cards, and the deal by touch.
UNRECORDED = ("own", "touch.")
EYES_AND_HANDS = r"\b(eyes|hands?|host|yeux|mains?|meneur)\b"

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_rule_set = pytest.mark.parametrize(
    "rules",
    [pytest.param(key, marks=pytest.mark.xdist_group(f"said-{key}")) for key in engine.RULE_SETS],
)


@cache
def met(rules):
    """The announcements of random games, and their nights' lines with the house rules in force."""
    announced, nightly = set(), set()
    for seed in range(60):
        game, random = random_game(rules, seed)
        for _ in play_randomly(game, random):
            announced.update(engine.public_view(game).announcements)
            if game.board.phase == Phase.NIGHT and (prompt := engine.host_view(game).prompt):
                lines = (line for line in prompt.script if not line.secret)
                nightly.update((line, game.settings.house_rules) for line in lines)
    kept = {
        each
        for each in announced
        if each.kind != Kind.COUNTDOWN
        and each.card not in engine.OWN_KEYS
        and not each.phrase.name.startswith(OF_A_HOST)
    }
    return kept | {Announcement(Kind.CALL, Phrase(key)) for key in CALLS[rules]}, nightly


@each_language
def test_each_sentence_has_a_clip_and_each_clip_a_sentence(language):
    wanted, files = recorded(language), {path.name for path in (takes.CLIPS / language).iterdir()}
    assert [text for name, text in wanted.items() if f"{name}.mp3" not in files] == [], RECORD
    assert files == {f"{name}.mp3" for name in wanted}, RECORD
    assert {name: take.sentence for name, take in takes.read(language).items()} == wanted, RECORD


def test_the_clips_keep_to_their_budget():
    assert BUDGET / 2 < sum(path.stat().st_size for path in takes.CLIPS.rglob("*.mp3")) < BUDGET


@each_language
@each_rule_set
def test_every_announcement_of_random_games_is_said_and_names_nobody(rules, language):
    words, unsaid, said = Words(rules, NAMES, no_host=True), set(), set()
    with translation.override(language):
        for announcement in met(rules)[0]:
            for telling in TELLINGS:
                lines = spoken(words, telling, announcement)
                said.update(lines)
                if not lines or not all(clips_of(line, language) for line in lines):
                    unsaid.add(announcement.phrase.name)
    assert unsaid == set(), "List it in games/wording/narration.py, or in nameless.py."
    assert len(said) > 50
    assert [line for line in said if "Zork" in line] == []


@each_language
@each_rule_set
def test_every_line_of_a_hosts_night_has_its_clips(rules, language):
    with translation.override(language):
        told = {
            told.text
            for line, house_rules in met(rules)[1]
            if not line.phrase.name.startswith(UNRECORDED)
            for telling in TELLINGS
            for told in telling.lines(Words(rules, NAMES, house_rules), [line])
            if told.voice == Voice.ALOUD
        }
    assert len(told) > 50
    assert [text for text in told if not clips_of(text, language)] == []


@each_language
@each_rule_set
def test_with_no_host_the_stage_speaks_of_no_eyes_no_hands_and_no_host(rules, language):
    words = Words(rules, NAMES, no_host=True)
    # Pelée's effects hide players from the pack's eyes.
    phrases = {each.phrase for each in met(rules)[0] if each.kind != Kind.EFFECT}
    with translation.override(language):
        shown = {telling.say(words, phrase) for phrase in phrases for telling in TELLINGS}
    assert [
        x
        for x in shown
        if re.search(EYES_AND_HANDS, x.replace("hand on", "").replace("hands on", ""))
    ] == []


def test_a_death_is_followed_by_its_card_only_if_that_is_turned():
    words, death = (
        Words("lougawou", NAMES),
        Announcement(Kind.DEATH, Phrase("death.vote", who=(0,))),
    )
    assert spoken(words, TELLINGS[1], death) == ["The town has condemned one of you."]
    assert spoken(words, TELLINGS[1], replace(death, card="beke"))[1:] == [
        "The card says: Le Béké."
    ]


def test_the_narrator_leaves_the_room_to_answer_its_call():
    nightfall = Announcement(Kind.NIGHTFALL, Phrase("nightfall.say"))
    assert spoken(Words("lougawou"), TELLINGS[1], nightfall)[:2] == ["Yé krik\xa0!", PAUSE]


def test_a_line_has_no_clips_unless_all_of_it_is_recorded_in_that_language():
    line = "The pack wakes, and points to its quarry."
    assert len(clips_of(f"{line} {line}", "en")) == 2
    assert clips_of(f"{line} So does Ana.", "en") == clips_of(line, "es") == ()


def without_host(stage, players=4):
    evening = Evening(stage, players)
    evening.do("option", key="no_host", value=1)
    return evening


def test_a_standing_call_leaves_the_town_in_sight_and_the_prologue_is_written(stage):
    evening = without_host(stage)
    evening.deal("lougawou resident resident resident")
    room = room_view(evening.loaded)
    tie = Announcement(Kind.TIE, Phrase("vote.tied", who=(0, 1)), stands=True)
    call = Announcement(Kind.CALL, Phrase("call.deal"), stands=True)

    def showing(*found):
        return replace(room, briefing_page=0, game=replace(room.game, announcements=found))

    assert "data-stands" in announcements(showing(tie), "en")
    assert "data-stands" not in announcements(showing(tie, call), "en")
    assert standing_call(showing(tie, replace(call, stands=False)), "en") == ""
    for region in (announcements, standing_call):
        written = region(showing(tie, call), "en")
        lines = spoken(room.words, room.telling, call)
        assert [line for line in lines if line != PAUSE and escape(line) not in written] == []


def test_twins_the_clips_depend_on_no_secret(stage):
    def play(evening, cards):
        evening.do("option", key="no_host", value=1)
        evening.deal(f"{cards} resident resident resident")
        evening.choose("hunt", "pack", 4)
        evening.go_on_until("vote")
        page = evening.host.page(evening.screen)
        assert re.search(r'data-clips="\w', page)
        evening.seen["the room's ears"] = re.findall('data-clips=".*?"', page)

    told = who_can_tell(stage, 5, play, "lougawou dokte_fey", "dokte_fey lougawou")
    assert told - {"host"} == {0, 1}


def test_with_no_host_one_phone_takes_the_sound_and_gives_it_up(stage):
    evening = without_host(stage)
    (first, second, *_), tv = evening.phones, evening.arrive()
    pages = [phone.connect(evening.link) for phone in (first, second)]
    assert tv.post(f"{evening.link}sound").status_code == 409
    assert first.post(f"{evening.link}sound").status_code == 204
    assert ["speaker.js" in page.shows("sound") for page in pages] == [True, False]
    assert "Anaïs’s phone" in pages[1].shows("sound")

    second.post(f"{evening.link}silence")
    assert second.post(f"{evening.link}sound").status_code == 409
    assert tv.post(f"{evening.screen}sound").status_code == 409
    first.post(f"{evening.link}silence")
    assert tv.post(f"{evening.screen}sound").status_code == 204
    assert "another device" in pages[0].shows("sound")
    tv.post(f"{evening.screen}silence")
    assert second.post(f"{evening.link}sound").status_code == 204


def test_a_phone_loses_the_sound_with_its_place_or_to_a_host(stage):
    evening = without_host(stage)
    first, second, *_ = evening.phones
    first.post(f"{evening.link}sound")
    first.post(f"{evening.link}leave-table")
    assert second.post(f"{evening.link}sound").status_code == 204
    evening.do("option", key="no_host", value=0)
    assert "speaker.js" not in second.page(evening.link)
    assert second.post(f"{evening.link}sound").status_code == 409
    assert evening.arrive().post(f"{evening.screen}sound").status_code == 409
