"""What the recorded narrator says, its clips, and who may have the sound."""

import re
from dataclasses import replace
from functools import cache

import pytest
from django.utils import translation
from django.utils.html import escape

from games import engine
from games.engine import Announcement, AnnouncementKind as Kind, Phase, Phrase
from games.wording import Telling, Voice, Words
from games.wording.narration import LANGUAGES, PAUSE, clips_of, recorded, spoken
from scripts.narrator import takes
from tests.support.hostless_evening import HostlessEvening, WatchedHostlessEvening
from tests.support.random_games import play_randomly, random_game, random_hostless_game
from tests.support.twins import who_can_tell

BUDGET = 6_000_000
RECORD = "Run scripts/record-narrator."
NAMES = tuple(f"Zork{seat}" for seat in range(engine.MOST_PLAYERS))
TELLINGS = [Telling(True, "game", 0), *(Telling(False, "game", n) for n in range(4))]
#: The browser's voice reads these: a host's own cards, and the deal by touch.
UNRECORDED = ("own", "touch.")
EYES_AND_HANDS = r"\b(eyes|hands?|host|yeux|mains?|meneur)\b"

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_rule_set = pytest.mark.parametrize(
    "rules",
    [pytest.param(key, marks=pytest.mark.xdist_group(f"said-{key}")) for key in engine.RULE_SETS],
)


@cache
def announced(rules):
    """Those of random games with no host."""
    found = set()
    for seed in range(60):
        game, random = random_hostless_game(rules, seed, most_players=12)
        for _ in play_randomly(game, random):
            found.update(engine.public_view(game).announcements)
    return found


@cache
def nightly(rules):
    """The lines of a host's nights in random games, each with the house rules in force."""
    found = set()
    for seed in range(60):
        game, random = random_game(rules, seed)
        for _ in play_randomly(game, random):
            if game.board.phase == Phase.NIGHT and (prompt := engine.host_view(game).prompt):
                lines = (line for line in prompt.script if not line.secret)
                found.update((line, game.settings.house_rules) for line in lines)
    return found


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
        for announcement in announced(rules):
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
            for line, house_rules in nightly(rules)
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
    phrases = {each.phrase for each in announced(rules) if each.kind != Kind.EFFECT}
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


def without_host(stage):
    return HostlessEvening(stage, 4).open()


def test_the_deal_and_its_prologue_are_written_on_the_screens(stage):
    evening = without_host(stage)
    evening.deal("lougawou resident resident resident")
    call = Announcement(Kind.CALL, Phrase("call.deal"))
    lines = [line for line in spoken(evening.loaded.words, TELLINGS[1], call) if line != PAUSE]
    assert len(lines) == 4
    for path in (evening.link, evening.screen):
        page = re.sub("(?s)<template.*?</template>", "", evening.phones[0].page(path))
        assert [line for line in lines if escape(line) not in page] == []


def test_twins_the_clips_depend_on_no_secret(stage):
    def play(evening, cards):
        evening.open().deal(f"resident {cards} resident resident")
        evening.until("wave.hunt")
        for seat in range(5):
            evening.pick(seat, 4)
        evening.until("call.debate")
        clips = re.findall(r'data-clips="\w.*?"', evening.host.page(evening.screen))
        assert len(clips) > 2
        evening.seen["the room's ears"] = clips

    twins = "lougawou manman_dlo", "manman_dlo lougawou"
    assert who_can_tell(stage, 5, play, *twins, WatchedHostlessEvening) == {1, 2}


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
