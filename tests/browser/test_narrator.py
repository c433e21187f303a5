"""The recorded narrator speaks from one device, in order, and in step with the stage."""

import re

import pytest
from playwright.sync_api import expect

from games.engine import Announcement, AnnouncementKind as Kind, Phrase
from games.screens.announcements import Keyed
from games.screens.regions import region
from games.wording import Telling, Words
from games.wording.narration import recorded
from tests.browser.test_sound import LISTENER
from tests.support.daemons import wait_until
from tests.support.engines import ENGINES, TV
from tests.support.hostless_party import HostlessParty
from tests.support.party import NAMES, Party, connected
from tests.support.remote import open_table
from tests.support.visitor import Visitor

# It notes each clip that is played, and what the stage shows as it starts and as it ends.
EAR = """
    window.recited = [];
    const names = new WeakMap();
    const { arrayBuffer } = Response.prototype;
    Response.prototype.arrayBuffer = async function () {
        const bytes = await arrayBuffer.call(this);
        names.set(bytes, this.url.match(/(\\w+)\\.mp3/)[1]);
        return bytes;
    };
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
        const clip = await decodeAudioData.call(this, bytes);
        names.set(clip, names.get(bytes));
        return clip;
    };
    const shown = () => document.querySelector("#spotlight > *")?.dataset.kind;
    const begin = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
        if (names.has(this.buffer)) {
            const clip = { name: names.get(this.buffer), shown: [shown()] };
            recited.push(clip);
            this.addEventListener("ended", () => clip.shown.push(shown()));
        }
        return begin.apply(this, when);
    };
"""
DEAL = [
    "Hold your card to see it, and let nobody else.",
    "Then say on your phone that you are ready.",
]
STAND = ["Who stands for Mayor?", "Answer on your phone.", "Lots decide between several."]
HUNT = [
    "The pack hunts, and the night’s powers stir.",
    "Everyone, choose on your phone, in silence.",
]
NIGHTFALL = ["Night falls on Saint-Pierre.", "Heads down, and not a word."]
MORNING = ["The sun rises over the bay.", "Everyone, look up."]
DEATH = ["One of you died in the night.", "The card says: Resident."]


def listen(page):
    page.evaluate(f"() => {{{EAR}}}")


def heard(page, last, language="en"):
    """The sentences that it has said, once it has finished that one."""
    [name] = (name for name, sentence in recorded(language).items() if sentence == last)
    page.wait_for_function(
        "name => recited.some((clip) => clip.name === name && clip.shown.length > 1)",
        arg=name,
        timeout=90_000,
    )
    return [recorded(language)[clip["name"]] for clip in page.evaluate("recited")]


def narrators_files(page):
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return [url for url in loaded if re.search(r"/static/(narrator/|js/(narrator|sound)\.)", url)]


def sounding(page):
    """Waits until the narrator is loaded, and the browser lets it speak."""
    wait_until(lambda: "js/narrator" in str(narrators_files(page)), "the narrator is loaded")
    page.wait_for_function("async () => (await import(unmute.dataset.sounds)).unlock()")
    expect(page.locator("#unmute")).to_be_hidden()


def in_the_menu(page, label):
    page.locator("[data-open=menu]").click()
    with page.expect_response(re.compile("/(sound|silence|script)$")):
        page.get_by_role("button", name=label, exact=True).click()
    page.keyboard.press("Escape")


def without_host(server, devices):
    party = HostlessParty(server, devices, NAMES[:4])
    party.choose("pelee", 0)
    party.build_deck(lougawou=1)
    in_the_menu(party.host, "Plain")
    return party


def staged(*phrases):
    """The region that holds these announcements, each a kind and a key."""
    telling = Telling(plain=True, game="game", round=1)
    keyed = tuple(Keyed(key, Announcement(kind, Phrase(key)), telling) for kind, key in phrases)
    words = Words("lougawou", no_host=True)
    return region("announcements/all", "en", words=words, time=3, announcements=keyed)


def announce(page, *phrases):
    page.evaluate("announcements => Regions.update({ announcements })", staged(*phrases))


@pytest.mark.parametrize("speaker", ["screen", "console", "phone"])
def test_one_device_says_each_announcement_once_and_in_order(still_server, devices, speaker):
    party = without_host(still_server, devices)
    phones = list(party.phones.values())
    pages = {"screen": party.screen(), "console": party.host, "phone": phones[1]}
    page = pages.pop(speaker)
    if speaker == "screen":
        page.get_by_role("button", name="Play the sound here").click()
    elif speaker == "console":
        in_the_menu(page, "From this device")
    else:
        in_the_menu(page, "Have the narrator speak from this phone")
    sounding(page)
    listen(page)
    cards = party.deal()
    [wolf], (victim, *town) = cards["lougawou"], cards["resident"]
    heard(page, DEAL[-1])
    party.all_answer(party.phones, "yes")
    party.until("call.stand")
    heard(page, STAND[-1])
    party.until("wave.hunt")
    said = heard(page, HUNT[-1])
    assert said[:5] + said[-4:] == DEAL + STAND + NIGHTFALL + HUNT
    page.evaluate("recited.length = 0")
    party.answer(wolf, victim)
    party.until("call.stand")
    assert heard(page, STAND[-1]) == MORNING + DEATH + STAND
    if speaker == "screen":
        shown = [clip["shown"] for clip in page.evaluate("recited")]
        assert shown[:6] == [[kind] * 2 for kind in ("dawn", "death", "call") for _ in range(2)]

    party.until("call.vote")
    page.reload()
    connected(page)
    listen(page)
    page.keyboard.press("x")
    sounding(page)
    party.all_answer(town, wolf)
    party.until("over")
    assert heard(page, "The town wins!") == [
        "Here is the result of the vote.",
        "The town has condemned one of you.",
        "The card says: Lougawou.",
        "Saint-Pierre is rid of the Lougawou.",
        "The town wins!",
    ]
    assert [narrators_files(other) for other in (*pages.values(), phones[0])] == [[]] * 3


@pytest.fixture
def tv(server, devices):
    """A room's screen that has the sound, at a table with no host."""
    party = Party(server, devices)
    party.choose("no_host", 1)
    page = party.screen()
    page.get_by_role("button", name="Play the sound here").click()
    sounding(page)
    listen(page)
    return page


def test_a_call_gives_way_to_a_newer_one_but_news_does_not(tv):
    news, first = (Kind.NEWS, "powers_lost"), (Kind.CALL, "call.debate")
    announce(tv, news, first)
    announce(tv, news, first, (Kind.CALL, "call.second_vote"))
    last = "Vote again on your phone, between those who are tied."
    assert heard(tv, last) == ["The town has felled its own pillar: it loses all its powers.", last]


def test_the_stage_waits_for_the_voice(tv):
    announce(tv, (Kind.NEWS, "eruption.false"))
    announce(tv, (Kind.CALL, "call.night_soon"))
    heard(tv, "Night is about to fall.")
    shown = [clip["shown"] for clip in tv.evaluate("recited")]
    assert shown == [["news"] * 2] * 2 + [["call"] * 2] * 2


def test_nothing_is_said_of_an_eruption_until_it_has_been_played(tv):
    tv.evaluate(
        """announcements => {
            const panels = `<!--1--><i id=eruption data-kind=real data-started=${Live.now()}></i>`;
            document.addEventListener("erupted", () => (window.meanwhile = recited.length));
            Regions.update({ panels, announcements });
        }""",
        staged((Kind.ERUPTION, "eruption.town")),
    )
    heard(tv, "Pelée erupts, and favours the residents!")
    assert tv.evaluate("window.meanwhile") == 0


def test_a_clip_that_does_not_come_holds_nothing_up_and_the_sound_can_be_given_up(tv, devices):
    devices.expect_error("404")
    tv.route("**/*.mp3", lambda route: route.fulfill(status=404), times=1)
    announce(tv, (Kind.CALL, "call.night_soon"))
    assert heard(tv, "Night is about to fall.") == ["Night is about to fall."]
    tv.get_by_role("button", name="Stop the sound here").click()
    expect(tv.get_by_role("button", name="Play the sound here")).to_be_visible()
    expect(tv.locator("html[data-speaker]")).to_have_count(0)


def test_a_host_switches_voices_and_the_browser_reads_what_is_not_recorded(server, devices):
    party = Party(server, devices)
    host = party.host
    party.add_phoneless(NAMES[:4])
    party.enter_cards(["lougawou"])
    party.deal()
    host.evaluate(f"() => {{{LISTENER}}}")
    listen(host)
    in_the_menu(host, "Plain")
    in_the_menu(host, "From this device")
    party.go_on_until("hunt")
    call = "The pack wakes, and points to its quarry."

    def choose(voice):
        host.locator("[data-open=menu]").click()
        host.get_by_role("button", name=voice).click()
        expect(host.get_by_role("button", name=voice)).to_have_attribute("aria-pressed", "true")
        host.keyboard.press("Escape")

    host.locator("[data-speak]:visible").click()
    assert host.evaluate("said.splice(0)") == [call]
    assert [url for url in narrators_files(host) if "narrator" in url] == []

    choose("Recorded")
    sounding(host)
    host.locator("[data-speak]:visible").click()
    assert heard(host, call) == [call]
    assert host.evaluate("said") == []

    party.tap("hunt", "pack", NAMES[2])
    party.go_on_until("morning")
    party.move_on()
    host.locator("[data-speak]:visible").click()
    assert host.evaluate("said.splice(0)")[-1] == f"{NAMES[2]} died in the night."

    party.go_on_until("hunt")
    choose("The browser’s")
    host.locator("[data-speak]:visible").click()
    assert host.evaluate("said") == [call]


@pytest.mark.parametrize("engine", [*ENGINES, "chromium 83"])
def test_each_engine_decodes_a_clip(server, windows, engine):
    """A machine with no sound card may refuse to play it."""
    _, link = open_table(Visitor(server.loopback).claim_owner(server))
    window = windows(engine, TV)
    window.goto(server.origin + link[link.index("/t/") :].replace("/t/", "/screen/"))
    window.follows()
    window.run(
        """const [name] = arguments;
        Promise.all([import(unmute.dataset.sounds), import(unmute.dataset.narrator)])
            .then(async ([sound, { Narrator }]) => {
                await sound.unlock();
                const narrator = new Narrator(sound, `${unmute.dataset.recordings}en/`);
                window.seconds = (await narrator.fetch(name)).duration;
            });""",
        next(name for name, sentence in recorded("en").items() if sentence == NIGHTFALL[0]),
    )
    assert 1 < window.until("return window.seconds") < 4
    assert window.errors == []
