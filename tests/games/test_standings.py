"""Standings, seasons, a regular's page, and tonight's leaderboard."""

import io
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from openpyxl import load_workbook

from games.models import Game, Season, Seat
from tests.support.club import come_back, figures, person, regular_page, standings, win
from tests.support.evening import Device, Evening
from tests.support.questions import into_the_quiz, publish, reply
from tests.support.twins import who_can_tell

VOTES, ANSWERS = "Votes that found the pack", "Right answers to the quiz"


@pytest.fixture
def evening(stage):
    return Evening(stage, 3)


def ended(page, moment):
    Game.objects.filter(pk=page.split("/")[2]).update(finished_at=moment)


def test_tonight_a_season_and_all_time_by_rule_set(stage):
    evening = Evening(stage, 4)
    host = evening.host
    host.client.cookies["zone"] = "America%2FMartinique"
    ended(win(evening), datetime(2020, 2, 1, 3, 59, tzinfo=UTC))
    ended(win(evening), datetime(2020, 2, 1, 4, 0, tzinfo=UTC))
    ended(win(evening), timezone.now() - timedelta(hours=13))
    evening.do("rules", rules="werewolves")
    win(evening)
    evening.do("deal", deals=4)
    evening.enter("abandon")
    host.post("/host/seasons/", name="January", first_day="2020-01-01", last_day="2020-01-31")
    host.post("/host/seasons/", name="Since", first_day="2020-02-01")
    january, since = Season.objects.order_by("pk").values_list("pk", flat=True)
    for query, games in [
        ({}, 4),
        ({"rules": "lougawou"}, 3),
        ({"tonight": 1}, 1),
        ({"season": january}, 1),
        ({"season": since}, 3),
        ({"season": since, "rules": "werewolves"}, 1),
        ({"table": evening.id}, 4),
    ]:
        expected = [(name, games, games) for name in ("Ben", "Chloé", "Dédé")]
        assert standings(host, **query) == [*expected, ("Anaïs", games, 0)], query
        assert f"<td>{games}</td><td>0</td>" in host.page("/host/standings/", **query)
    assert standings(host, tonight=1, rules="lougawou") == []

    host.post(
        f"/host/seasons/{january}/", name="Winter", first_day="2020-01-01", last_day="2020-02-01"
    )
    assert standings(host, season=january)[0] == ("Ben", 2, 2)
    for _tap in range(2):
        assert host.post(f"/host/seasons/{january}/delete").url == "/host/standings/"
    assert standings(host)[0] == ("Ben", 4, 4)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": "\u200b"}, "required"),
        ({"name": "a" * 61}, "at most 60"),
        ({"name": "HIVER", "first_day": "2021-01-01"}, "already have a season"),
        ({"first_day": "soon"}, "valid date"),
        ({"last_day": "2019-12-31"}, "before the first"),
    ],
)
def test_a_faulty_season_is_refused_and_left_in_the_form(evening, fields, message):
    for _tap in range(2):
        evening.host.post("/host/seasons/", name="Hiver", first_day="2020-01-01")
    fields = {"name": "Été", "first_day": "2020-01-01"} | fields
    page = evening.host.post("/host/seasons/", **fields).text
    assert message in page
    assert f'value="{fields["name"]}"' in page
    assert Season.objects.count() == 1


def test_a_season_may_run_from_the_first_day_to_the_last(evening):
    win(evening)
    evening.host.client.cookies["zone"] = "Pacific%2FKiritimati"
    url = evening.host.post(
        "/host/seasons/", name="∞", first_day="0001-01-01", last_day="9999-12-31"
    ).url
    assert "Ben" in evening.host.client.get(url).text


def test_all_but_the_two_latest_seasons_are_folded_away_unless_chosen(evening):
    for year in range(2020, 2024):
        evening.host.post("/host/seasons/", name=f"Year {year}", first_day=f"{year}-01-01")

    def listed(**query):
        parts = evening.host.page("/host/standings/", **query).split("Earlier seasons")
        return [re.findall(r"<bdi>Year (\d+)", part) for part in parts]

    assert listed() == [["2023", "2022"], ["2021", "2020"]]
    assert listed(season=Season.objects.last().pk)[0] == ["2023", "2022", "2020"]


def test_standings_follow_a_deleted_game_and_a_deleted_table(evening):
    first, _second, other = win(evening), win(evening), Evening(evening.stage, 2)
    come_back(other, evening.phones[2], "Chloé")
    win(other)
    assert standings(evening.host)[0] == ("Chloé", 3, 3)
    evening.host.post(first + "delete")
    assert standings(evening.host)[0] == ("Chloé", 2, 2)
    other.send("delete")
    assert standings(evening.host) == [("Ben", 1, 1), ("Chloé", 1, 1), ("Anaïs", 1, 0)]


def test_equal_wins_share_a_rank_across_pages(stage, monkeypatch):
    monkeypatch.setattr("games.views.standings.LONG_PAGE", 2)
    evening = Evening(stage, 4)
    win(evening)
    pages = [evening.host.page("/host/standings/", page=number) for number in (1, 2, 3)]
    ranks = [re.findall(r"<td>(\d)</td>\s*<th", page) for page in pages]
    assert ranks == [["1", "1"], ["1", "4"], []]


def test_a_title_that_both_rule_sets_gave_is_listed_once(stage):
    evening = Evening(stage, 4)
    win(evening)
    evening.do("rules", rules="werewolves")
    win(evening)
    Seat.objects.update(title="true_hand")
    for path in ("/host/standings/", evening.console + "standings"):
        assert len(re.findall("<small>[^<·]+ ×&nbsp;2</small>", evening.host.page(path))) == 4


def test_names_stay_text_in_both_files(stage):
    names = ["=1+1", "007", "@Jo", "1/2", "_x0041_", "Zoé", "a\uffff"]
    evening = Evening(stage)
    for name in ["a;=b", *names]:
        evening.join(name)
    win(evening)
    guarded = ["'=1+1", "007", "'@Jo", "1/2", "_x0041_", "Zoé", "a\uffff", "a;'=b"]
    assert [row[0] for row in standings(evening.host)] == guarded
    evening.host.client.cookies["django_language"] = "fr"
    sheet = load_workbook(io.BytesIO(evening.host.get("/host/standings.xlsx").content)).active
    assert [cell.value for cell in sheet[1]][:4] == ["Rang", "Joueur", "Parties", "Victoires"]
    assert [cell.value for cell in sheet[2]][:4] == [1, "=1+1", 1, 1]
    assert {cell.data_type for cell in sheet["B"]} == {"s"}
    assert evening.host.get("/host/standings.pdf").status_code == 404


def test_a_regulars_page(stage):
    publish(10)
    evening = Evening(stage, 7)
    into_the_quiz(evening)
    reply(evening, 3, "right")
    evening.let_pass(20)
    evening.choose("hunt", "pack", 4)
    evening.choose("vote", "hands", hand=["2:1", "5:1", "6:2", "1:6"])
    evening.answer("count", "confirm")
    evening.finish()
    evening.do("lobby", deals=1)
    win(evening)

    def page(name):
        return evening.host.page(regular_page(evening, name))

    assert figures(page("Chloé")) == {
        "Games": "2",
        "Wins": "2",
        "Survived": "2",
        VOTES: "1 / 1",
        ANSWERS: "0 / 0",
    }
    assert [figures(page(name))[VOTES] for name in ("Gaël", "Ben")] == ["0 / 1", "0 / 0"]
    assert [figures(page("Dédé"))[label] for label in ("Survived", ANSWERS)] == ["1", "1 / 1"]
    assert re.findall(r"</span><b>(\d / \d)</b>", page("Ben")) == ["0 / 1", "1 / 1"]
    held = page("Ben").partition('class="held"')[2].partition("</ul>")[0]
    assert re.findall(r"cards.svg#(\w+)", held) == ["lougawou", "resident"]


@pytest.mark.parametrize("opened", [False, True])
def test_twins_no_page_counts_the_night_on_which_a_card_changed(stage, opened):
    def game(evening, night):
        evening.deal("diablesse lougawou" + " resident" * 6 + " dokte_fey")
        for number, accused in enumerate([7, 5], 1):
            # Nobody dies on either night: the quarry is transformed, or else protected.
            evening.choose("protect", "protect", 4 if number == night else 6)
            evening.choose("hunt", "pack", 2 if number == night else 6)
            if number == night:
                evening.choose("transform", "transform", 2)
            others = [f"{voter}:{accused}" for voter in (0, 4)]
            evening.choose("vote", "hands", hand=["3:2", *others])
            evening.answer("count", "confirm")
        for seat in (3, 4, 6, 8):
            evening.enter("leaving", seat=seat)
        evening.finish()
        Game.objects.update(finished_at=datetime(2030, 1, 1, tzinfo=UTC))
        evening.host.page("/host/standings/")
        evening.host.post(f"/games/{evening.loaded.table.game_id}/nights", open=int(opened))
        paths = [regular_page(evening, each.name) for each in evening.loaded.seated]
        evening.seen["pages"] = [
            evening.host.page(path) for path in [*paths, "/host/standings.csv"]
        ]
        counted[night] = figures(evening.seen["pages"][3])[VOTES]

    counted = {}
    assert ("pages" in who_can_tell(stage, 9, game, 1, 2)) == opened
    assert counted == ({1: "2 / 2", 2: "1 / 2"} if opened else {1: "0 / 0", 2: "0 / 0"})


def test_twins_a_game_being_played_is_on_no_page_of_the_roster(stage):
    def game(evening, cards):
        evening.deal(cards)
        paths = ["/host/regulars/", regular_page(evening, "Ben"), "/host/standings/"]
        evening.seen["pages"] = [evening.host.page(path) for path in paths]
        evening.seen["pages"] += standings(evening.host, tonight=1)

    told = who_can_tell(stage, 3, game, "lougawou resident resident", "resident lougawou resident")
    assert told - {"host"} == {0, 1}


def test_the_leaderboard_is_on_the_rooms_screen_from_the_hosts_tap_to_the_deal(evening):
    ended(win(evening), timezone.now() - timedelta(days=30))
    win(evening)
    screen = Device(evening.stage).connect(evening.screen)
    assert "leaderboard" not in screen.shows("stage")
    evening.do("leaderboard", shown=1)
    leaders = re.findall(
        r"<b>(\d)</b><bdi>(.*?)</bdi>\n.*?★ (\d)</strong> / (\d)", screen.shows("stage")
    )
    assert leaders == [("1", "Ben", "1", "1"), ("1", "Chloé", "1", "1"), ("3", "Anaïs", "0", "1")]
    win(evening)
    assert "leaderboard" not in screen.shows("stage")


def test_a_phone_shows_its_own_evening_between_games_and_not_before_the_titles(evening):
    sockets = [phone.connect(evening.link) for phone in evening.phones[:2]]
    win(evening)
    assert "1 game, 0 wins" in sockets[0].shows("evening")
    win(evening, clear=False)
    assert sockets[1].shows("evening") == ""
    evening.do("slide", deals=2, slide=9)
    assert "2 games, 2 wins" in sockets[1].shows("evening")
    assert "No. 1 tonight" in sockets[1].shows("evening")
    evening.do("lobby", deals=2)
    evening.do("people/rename", person=person(evening, "Ben").pk, name="Nadia")
    assert sockets[1].shows("evening") == ""


def test_twins_the_leaderboard_and_the_evening_tell_nothing_of_a_closed_night(stage):
    def game(evening, secret):
        evening.deal("lougawou quimboiseur resident resident resident resident")
        evening.choose("hunt", "pack", secret[0])
        evening.choose("poison", "poison", secret[1])
        evening.condemn(0)
        evening.finish()
        evening.do("lobby", deals=1)
        evening.do("leaderboard", shown=1)
        assert "Your evening" in evening.pages[4][0].shows("evening")

    assert who_can_tell(stage, 6, game, (3, 4), (4, 3)) == {"host"}


def test_the_number_of_queries_does_not_grow_with_games_or_regulars(evening):
    home = regular_page(evening, "Ben")
    paths = ["/host/regulars/", "/host/standings/", "/host/standings/?tonight=1", home]
    paths += [home + "doubles", "/host/standings.csv", evening.console + "people/regulars"]

    def queries():
        win(evening)
        standings(evening.host)
        with CaptureQueriesContext(connection) as captured:
            assert {evening.host.client.get(path).status_code for path in paths} == {200}
        return len(captured)

    few = queries()
    evening.do("people/add", names="Wanda, Xan, Yann, Zoé")
    win(evening)
    assert queries() == few
