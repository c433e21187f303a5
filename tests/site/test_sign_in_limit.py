import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import time_machine
from django.contrib.auth.models import User
from django.test import Client

from tests.support.browser import PASSWORD
from tests.support.visitor import Visitor


def attempt(name="owner", password=PASSWORD, browser=None, path="/accounts/login/", **request):
    return (browser or Client()).post(path, {"username": name, "password": password}, **request)


def guess(times, name="owner", **options):
    return [attempt(name, "a guess", **options).status_code for _ in range(times)]


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/"])
def test_ten_wrong_passwords_stop_even_the_right_one_for_ten_minutes(owner, path, monkeypatch):
    assert guess(11, path=path) == [200] * 10 + [429]
    refused = attempt(" ｏwner ")  # Django reads this as the same name.
    assert refused.status_code == 429
    assert "too many attempts to sign in. Try again in" in refused.text
    assert 0 < int(refused["Retry-After"]) <= 600
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert attempt().status_code == 302


def test_a_guesser_stops_neither_a_neighbour_nor_a_browser_that_signed_in_before(owner, host):
    own = Client()
    attempt(browser=own)
    own.post("/accounts/logout/")
    assert guess(400)[-1] == 429
    assert attempt("host").status_code == 302
    assert attempt(browser=own).status_code == 302
    assert attempt(REMOTE_ADDR="192.0.2.7").status_code == 302


def test_having_signed_in_under_one_name_gives_no_more_guesses_at_another(owner, host):
    browser = Client()
    attempt("host", browser=browser)
    guess(10)
    assert guess(1, browser=browser) == [429]
    assert guess(11, "host", browser=browser) == [200] * 10 + [429]


def test_thirty_people_behind_one_address_may_each_mistype_nine_times(db):
    for number in range(30):
        name = User.objects.create_user(f"host{number}", password=PASSWORD).username
        assert guess(9, name) == [200] * 9
        assert attempt(name).status_code == 302
    assert guess(1, "one more name") == [429]


def test_workers_count_together_and_go_on_counting_without_redis(workers, redis):
    def guess_at(worker):
        fields = {"username": "owner", "password": "a guess"}
        return Visitor(worker.loopback).post("/accounts/login/", **fields).status

    with ThreadPoolExecutor(14) as threads:
        assert sorted(threads.map(guess_at, workers * 7)) == [200] * 10 + [429] * 4
        redis.stop()
        assert sorted(threads.map(guess_at, workers[:1] * 11)) == [200] * 10 + [429]


def test_a_clock_that_is_set_back_makes_nobody_wait_longer(owner):
    guess(11)
    with time_machine.travel(time.time() - 3600):
        assert attempt().status_code == 302
