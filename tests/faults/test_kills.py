"""The server is killed at random moments of whole games, with a host and with none."""

import json
import re
import sqlite3
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from random import Random

from playwright.sync_api import expect

from games import engine
from games.engine.basics.stored import loads
from games.engine.commands import Command
from games.engine.recording import records_of
from games.engine.rulesets.lougawou.pelee.answers import QuizAnswers
from games.engine.surveys.survey import open_survey
from games.models import EVENT_MODELS
from tests.support.daemons import wait_until
from tests.support.party import connected
from tests.support.remote import join, next_command, open_table, step_of
from tests.support.remote_ballots import tap_on
from tests.support.visitor import Visitor

KILLS, KILLS_WITH_NO_HOST = 50, 20
IN_A_DEBATE, IN_A_QUESTION = {3, 20, 40}, {8, 30}


class Table:
    def __init__(self, server, devices):
        self.server, self.random = server, Random(7)
        self.host = Visitor(server.loopback).claim_owner(server)
        self.console, self.link = open_table(self.host)
        self.phones = [join(server.loopback, self.link, f"Player {n}") for n in range(9)]
        self.browser = devices.phone()
        self.browser.goto(server.origin + self.link)
        self.browser.fill("[name=name]", "Zoé")
        self.browser.press("[name=name]", "Enter")
        connected(self.browser)
        self.acknowledged = []

    def page(self):
        return self.host.get(self.console).text

    def enter(self):
        if found := next_command(self.page(), self.random):
            command, fields = found
            if (
                self.host.post(self.console + command, **fields).status == 204
                and "prompt" in fields
            ):
                self.acknowledged.append(fields["prompt"])

    def play_until(self, arrived):
        for _ in range(1000):
            if arrived(page := self.page()):
                return page
            self.enter()
        raise AssertionError("the game never got there")

    def play_until_killed(self):
        killer = threading.Timer(self.random.uniform(0, 0.4), self.server.kill)
        killer.start()
        with suppress(OSError, HTTPException):
            while True:
                self.enter()
        killer.join()

    @contextmanager
    def snapshot(self):
        """Queries of one instant, since a clock may wake the game between two of them."""
        with closing(sqlite3.connect(self.server.data / "lougawou.sqlite3")) as database:
            database.execute("BEGIN")
            yield lambda sql, *values: database.execute(sql, values).fetchall()

    def questions(self):
        with self.snapshot() as query:
            return latest_game(query)[1].read_permanent(QuizAnswers).questions

    def check(self):
        with self.snapshot() as query:
            check_nothing_is_lost(query, self.acknowledged)
            check_the_records_agree(query)


def latest_game(query):
    [(number, state)] = query("SELECT id, state FROM games_game ORDER BY id DESC LIMIT 1")
    return number, engine.load(state)


def check_nothing_is_lost(query, acknowledged):
    journal = query("SELECT command FROM games_journalentry")
    entered = [json.loads(command).get("prompt") for (command,) in journal]
    assert [entered.count(prompt) for prompt in acknowledged] == [1] * len(acknowledged)


def check_the_records_agree(query):
    number, game = latest_game(query)
    again = engine.deal(game.rules, game.dealt, seed=game.seed, options=game.options)
    journal = "SELECT command, at FROM games_journalentry WHERE game_id = ? ORDER BY id"
    for command, at in query(journal, number):
        engine.apply(again, loads(command, Command), at)
    assert engine.save(again) == engine.save(game)

    records, rows = records_of(game), []
    for model in EVENT_MODELS.values():
        sql = f"SELECT position, what, targets FROM {model._meta.db_table}"
        sql += " WHERE game_id = ? AND position > 0"
        rows += [(at, what, tuple(json.loads(who))) for at, what, who in query(sql, number)]
    assert sorted(rows) == [
        (at, e.phrase.name, e.phrase.who) for at, e in enumerate(records.events, 1)
    ]
    seats = query("SELECT card, dead FROM games_seat WHERE game_id = ? ORDER BY number", number)
    assert seats == [(seat.card, bool(seat.died_of)) for seat in records.seats]


def kill_in_a_debate(table):
    def deadline(page):
        return re.search(r'data-ends-at="(\d+)"', page).group(1)

    before = deadline(table.play_until(lambda page: step_of(page) == "debate"))
    table.server.kill()
    table.server.start()
    assert deadline(table.page()) == before


def kill_in_a_question(table):
    table.play_until(lambda page: step_of(page) == "nightfall")
    table.play_until(lambda page: "A question is coming." in page)
    wait_until(lambda: "on question" in table.page(), "a question opens")
    void = len(table.questions()) - 1
    table.server.kill()
    table.server.start()
    wait_until(lambda: len(table.questions()) > void + 1, "the next opens")
    cut, fresh = table.questions()[void:]
    assert (cut.closed, cut.answers, fresh.round) == (False, (), cut.round)


def test_fifty_kills_lose_nothing(server, devices):
    devices.expect_error(
        "WebSocket|net::ERR_.*/poll/|ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_CONTENT_LENGTH"
    )
    table = Table(server, devices)
    table.enter()
    for kill in range(KILLS):
        if kill in IN_A_DEBATE:
            kill_in_a_debate(table)
        elif kill in IN_A_QUESTION:
            kill_in_a_question(table)
        else:
            table.play_until_killed()
            server.start()
        table.check()
        table.enter()
        heading = re.search(r"<h1>\s*(.*?)\s*</h1>", table.page(), re.DOTALL).group(1)
        connected(table.browser)
        expect(table.browser.locator("h1")).to_have_text(heading)
    table.play_until(lambda page: step_of(page) == "winners")
    table.check()


class HostlessTable:
    def __init__(self, server):
        self.server, self.random = server, Random(7)
        self.host = Visitor(server.loopback).claim_owner(server)
        self.console, self.link = open_table(self.host)
        self.host.post(self.console + "option", key="no_host", value=1)
        self.phones = [join(server.loopback, self.link, f"Player {n}") for n in range(12)]
        self.host.post(self.console + "deal", deals=0)
        for phone in self.phones:
            phone.post(self.link + "see", deals=1)
        self.acknowledged = set()

    @property
    def game(self):
        return latest_game(self.server.query)[1]

    def tap(self, seat):
        phone = self.phones[seat]
        fields = tap_on(phone.get(self.link).text, self.random)
        if fields and phone.post(self.link + "reply", **fields).status == 204:
            self.acknowledged.add((seat, fields["token"], int(fields["position"])))

    def go_to_a_question(self):
        while not (self.game.over or open_survey(self.game)):
            self.server.skip()

    def tap_until_killed(self):
        def keep_tapping(seat):
            with suppress(OSError, HTTPException):
                while True:
                    self.tap(seat)

        with ThreadPoolExecutor(len(self.phones)) as threads:
            tapping = [threads.submit(keep_tapping, seat) for seat in range(len(self.phones))]
            threading.Event().wait(self.random.uniform(0.1, 0.8))
            self.server.kill()
        for each in tapping:
            each.result()

    def close_the_question(self):
        asked = open_survey(self.game)
        for seat in range(len(self.phones)):
            self.tap(seat)
        while asked and (survey := open_survey(self.game)) and survey.number == asked.number:
            self.server.skip()

    def check(self):
        query = self.server.query
        journal = [json.loads(text) for (text,) in query("SELECT command FROM games_journalentry")]
        taps = {
            (each["seat"], each["token"], each["position"]) for each in journal if "token" in each
        }
        assert self.acknowledged <= taps
        check_the_records_agree(query)


def test_kills_in_the_middle_of_waves_and_votes_lose_no_ballot(still_server):
    table, cut = HostlessTable(still_server), Counter()
    for _ in range(KILLS_WITH_NO_HOST):
        table.go_to_a_question()
        if table.game.over:
            break
        table.tap_until_killed()
        before = open_survey(table.game)
        still_server.pass_while_down(100)
        still_server.start()
        if before and before.is_timed:
            wait_until(lambda: open_survey(table.game).opened > before.opened, "it starts again")  # noqa: B023
            assert open_survey(table.game).ballots == before.ballots
            cut[table.game.at_night] += bool(before.ballots)
        table.check()
        table.close_the_question()
    assert cut[True] >= 3
