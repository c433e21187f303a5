from collections import Counter
from dataclasses import replace

import pytest

from games import engine
from games.engine.commands import Abandon, EnterLeaving
from games.engine.options import Choice
from games.engine.recording import records_of
from games.engine.titles.assigning import assign_titles
from games.engine.titles.story import Story
from games.wording import Words
from tests.support.random_games import WALKED, practised, walks
from tests.support.scenarios import played

every_rule_set = pytest.mark.parametrize("rules", engine.RULE_SETS)


def awarded(game):
    return [(seat.title, seat.reason) for seat in records_of(game).seats]


def finished(lines):
    table = played(lines)
    if not table.game.over:
        table.host(Abandon)
    return table


def titles(table):
    words = Words(table.game.rules.key, table.names)
    given = zip(table.names, awarded(table.game), strict=True)
    return {name: (key, words.say(reason)) for name, (key, reason) in given}


def claims(table):
    """For each title that fits anyone, their names."""
    story = Story(records_of(table.game), table.game.rules.hands_in_favour)
    fitting = {title.key: table.named(title.claims(story)) for title in table.game.rules.titles}
    return {key: " ".join(names) for key, names in fitting.items() if names}


@pytest.fixture(scope="module", params=WALKED)
def games(request):
    """Half played by practice players, and half by anything legal."""
    found = [walk.game for walk in walks(request.param)[::2]]
    return found + [practised(request.param, seed) for seed in range(60)]


def test_everyone_has_a_title_that_fits_and_shares_none_while_another_would(games):
    assert any(len(game.seats) == 50 for game in games)
    for game in games:
        story, keys = (
            Story(records_of(game), game.rules.hands_in_favour),
            [key for key, _ in awarded(game)],
        )
        fits = {title.key: title.claims(story) for title in game.rules.titles}
        assert len(keys) == len(game.seats)
        for seat, key in enumerate(keys):
            assert seat in fits[key]
            if keys.count(key) > 1:
                assert [other for other in fits if seat in fits[other] and other not in keys] == []


def test_no_title_changes_when_the_nights_are_struck_from_the_records(games):
    def closed(event):
        hidden = event.kind == "death" and not event.public
        return replace(event, phrase=replace(event.phrase, name="death.x")) if hidden else event

    for game in games:
        records = records_of(game)
        open_ = [closed(e) for e in records.events if e.public or e.kind in ("death", "hand")]
        own = [record for record in records.own if record.kind not in ("side", "touched")]
        hidden = {e.phrase.who[0] for e in open_ if e.phrase.name == "death.x"}
        seats = [replace(s, died_of="x") if s.number in hidden else s for s in records.seats]
        struck = replace(records, seats=tuple(seats), events=tuple(open_), own=tuple(own))
        story = Story(struck, game.rules.hands_in_favour)
        assert assign_titles(game.rules.titles, story) == awarded(game)


def test_the_titles_are_varied_and_every_reason_is_a_whole_sentence(games):
    words = Words(games[0].rules.key, [f"P{seat}" for seat in range(50)])
    given = [title for game in games for title in awarded(game)]
    assert len({key for key, _ in given}) >= 35
    for _, reason in given:
        sentence = words.say(reason)
        assert sentence.endswith(".")
        assert not any(gap in sentence for gap in ("  ", " .", " ,", " 0 ", " 0.")), sentence


@every_rule_set
def test_every_title_has_a_name_of_its_own_and_a_reason(rules):
    words, keys = Words(rules), [title.key for title in engine.RULE_SETS[rules].titles]
    assert all(words.has(f"title.{key}") and words.has(f"title.{key}.why") for key in keys)
    assert len({words.term(f"title.{key}") for key in keys}) == len(keys) >= 25


@every_rule_set
def test_fifty_players_who_did_nothing_share_the_plain_titles_evenly(rules):
    rules = engine.RULE_SETS[rules]
    deck = rules.fill(rules.suggest(50), 50)
    table = finished(f"deal {rules.key} " + " ".join(f"P{n}:{card}" for n, card in enumerate(deck)))
    holders = Counter(key for key, _ in awarded(table.game))
    assert holders.total() == 50
    assert len(holders) >= 4
    assert max(holders.values()) <= 13


TOWN = (
    "deal lougawou Ana:lougawou Ben:diablesse Cy:harponneur Dee:manman_dlo Eli:quimboiseur "
    "Flo:business_woman Gus:dokte_fey Hal:potomitan Ida:resident"
)


def test_a_known_game_of_lougawou():
    table = finished(
        f"{TOWN}; elect Gus; night; pack Ida; dawn; vote Dee>Ana Ana>Eli Ben>Eli Flo>Eli;"
        "night; quiz Ida:right Eli:wrong; quiz Ida:right Eli:right; pack Cy; dawn; harpoon Ben;"
        "vote Dee>Ana Flo>Ana Ana>Dee; expect winners Cy Dee Eli Flo Gus Hal Ida"
    )
    assert titles(table) == {
        "Ana": ("talk_of_the_town", "Nobody drew more votes: 3 in all."),
        "Ben": ("long_road", "Lived to see 2 mornings."),
        "Cy": ("true_harpoon", "With the last throw, brought down Ben, of the pack."),
        "Dee": ("true_hand", "Raised 2 hands, and every one was against the pack."),
        "Eli": ("wrongly_accused", "Was condemned on day 1, and was innocent all along."),
        "Flo": ("good_eye", "Saw through Ana, and voted accordingly."),
        "Gus": ("tricolour", "Was Mayor of Saint-Pierre."),
        "Hal": ("pillar", "Was La Potomitan, and stood to the end."),
        "Ida": ("wisest_ancestor", "None of the dead did better: 2 right answers."),
    }


VILLAGE = (
    "deal werewolves Ana:werewolf Ben:dog Cy:butler Dee:doctor Eli:old_man Flo:cupid "
    "Gus:little_girl Hal:villager Ida:villager"
)


def test_a_known_game_of_werewolves():
    table = finished(
        f"{VILLAGE}; night; lovers Hal Ida; pack Eli; release; bite Hal; dawn; revenge Ana;"
        "accuse Ben by Gus Dee yes 3; expect winners Cy Dee Eli Flo Gus Hal Ida"
    )
    assert titles(table) == {
        "Ana": ("night_star", "Joined the dead on night 1."),
        "Ben": ("unleashed", "Got out, and claimed 1 victim."),
        "Cy": ("keeper_of_the_key", "Was the Demon Butler, and held the kennel’s key to the end."),
        "Dee": ("right_hand", "Seconded the case against Ben, and was right."),
        "Eli": ("true_revenge", "With a last breath, brought down Ana, of the pack."),
        "Flo": ("matchmaker", "Brought Hal and Ida together."),
        "Gus": ("prosecutor", "Brought Ben to trial, and was right."),
        "Hal": ("sweetheart", "Was in love with Ida."),
        "Ida": ("faithful_heart", "Would not go on without Hal."),
    }


def test_where_a_nights_causes_are_told_its_deaths_have_an_order():
    table = finished(f"{VILLAGE}; night; pack Eli; dawn; revenge Gus; accuse Hal by Cy Dee yes 1")
    assert (claims(table)["first_to_fall"], claims(table)["last_to_fall"]) == ("Eli", "Gus")


DAY = f"{TOWN}; night; pack Ida; dawn"
DRUM = "deal lougawou Ana:lougawou Ben:tanbouye Cy:beke Dee:resident"
QUIZ = f"{DAY}; vote Cy>Ben; night" + "; quiz Ben:right Ida:wrong" * 3
TRIAL = f"{VILLAGE}; night; lovers Ana Dee; pack Ida; dawn; accuse Hal by Ben Cy yes 2"


@pytest.mark.parametrize(
    ("lines", "fitting"),
    [
        (
            f"{DAY}; vote Ana>Ben Dee>Ben Cy>Eli Hal>Ana",
            {
                "double_game": "Ana",
                "lone_voice": "Hal",
                "first_instinct": "Dee Hal",
                "citizen": "Ana Cy Dee Hal",
                "worthy_foe": "Ben",
                "last_of_the_pack": "Ana",
                "first_to_fall": "Ida",
                "night_star": "Ida",
                "last_to_fall": "Ben",
                "above_suspicion": None,
                "true_hand": None,
            },
        ),
        (
            f"{DAY}; elect Gus; vote Ana>Eli Dee>Eli Cy>Ana Hal>Ana; decide Eli; leave Flo",
            {
                "casting_vote": "Gus",
                "by_a_thread": "Ana",
                "unsinkable": "Ana",
                "above_suspicion": "Ben",
                "called_away": "Flo",
                "lone_voice": None,
            },
        ),
        (
            f"{TOWN}; night; partner Dee; pack Eli; transform Eli; dawn; vote Ana>Cy; harpoon Ida",
            {"partner": "Dee Flo", "new_skin": "Eli", "last_throw": "Cy", "true_harpoon": None},
        ),
        (f"{DAY}; vote Ana>Cy; harpoon nobody", {"lowered_harpoon": "Cy", "last_throw": None}),
        (
            f"{QUIZ}; pack Gus; dawn; vote Ana>Flo; erupt weak",
            {"voice_of_pelee": "Ben", "flawless": "Ben", "night_scholar": "Ben Ida"},
        ),
        (
            f"{DRUM}; night; pack Dee; trance Ana; dawn; vote Ana>Cy",
            {"last_drum": "Ben", "drumbeat": "Ben", "dancer": "Ana", "steadfast": "Ana"},
        ),
        (
            f"{DRUM} Eli:resident; night; pack Dee; dawn; vote Ana>Eli; night; debt Ana",
            {"collector": "Cy", "fresh_start": "Ana", "drumbeat": None},
        ),
        (
            f"{TRIAL}; eliminate Gus",
            {
                "ever_after": None,
                "silver_tongue": "Ben",
                "acquitted": "Hal",
                "wide_awake": "Gus",
                "on_call": "Dee",
                "light_sleeper": None,
                "right_hand": None,
            },
        ),
        (
            f"{TRIAL}; night; pack Eli; dawn; revenge Hal; eliminate Gus; award",
            {"ever_after": "Ana Dee", "last_word": "Eli", "survivor": "Ana Ben Dee"},
        ),
    ],
)
def test_a_title_fits_exactly_those_who_earned_it(lines, fitting):
    found = claims(finished(lines))
    assert {key: found.get(key) for key in fitting} == fitting


def test_titles_about_hands_need_a_vote_entered_hand_by_hand():
    table = played(f"{DAY}; elect Gus")
    table.answer(Choice("totals", (0,), totals=((0, 4),)))
    table.answer(Choice("confirm"))
    table.host(Abandon)
    found = claims(table)
    assert found["talk_of_the_town"] == "Ana"
    assert not found.keys() & {"good_eye", "citizen", "lone_voice", "first_instinct"}


@pytest.mark.parametrize(
    ("deal", "one", "other"),
    [
        (TOWN, "look Ana; protect Ida; pack Ida", "look Cy; pack Dee; save Dee"),
        (TOWN, "pack Hal", "protect Ida; pack Ida"),
        (TOWN, "pack Ida; poison Dee", "pack Dee; poison Ida"),
        (TOWN, "pack Ida", "pack Hal; poison Ida"),
        (TOWN, "partner Ida; pack Ida", "partner Ida; pack Flo"),
        (TOWN, "point Ana>Ida", "point Ben>Ida"),
        (VILLAGE, "heal Ida; pack Ida", "heal Dee; pack Dee; release"),
        (VILLAGE, "pack Ida; bite Hal", "heal Gus; pack Ida; release; bite Gus"),
    ],
)
def test_twins_that_differ_only_in_a_closed_night_get_the_same_titles(deal, one, other):
    twins = [finished(f"{deal}; night; {night}; dawn") for night in (one, other)]
    assert twins[0].game.log != twins[1].game.log
    assert claims(twins[0]) == claims(twins[1])
    assert awarded(twins[0].game) == awarded(twins[1].game)


def test_nobody_has_a_title_until_the_end_is_announced():
    table = played(DAY).then("leave Ana")
    table.host(EnterLeaving, table.seat("Ben"))
    assert table.step == "end"
    assert set(awarded(table.game)) == {("", None)}
    table.settle()
    assert all(key and reason for key, reason in awarded(table.game))
