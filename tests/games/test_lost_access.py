"""Access ends with its reason: for posts, for pages, and for the sockets and polls already open."""

import re

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete

from games.live import relays
from games.models import Network
from tests.support.browser import PASSWORD
from tests.support.evening import Device, Evening

#: As it is outside the tests, which shorten it.
ROUND_SECONDS = relays.ROUND_SECONDS
NEW = "the-bay-at-dawn"


@pytest.fixture
def evening(stage, monkeypatch, either_way):
    monkeypatch.setattr(relays, "ROUND_SECONDS", 0.05)
    User.objects.create_user("host", password=PASSWORD)
    evening = Evening(stage, 3)
    evening.deal("lougawou resident resident")
    return evening


def sign_out(evening, device):
    device.post("/accounts/logout/")


def change_the_password(evening, device):
    fields = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    assert evening.stage.host().post("/accounts/password/", **fields).status_code == 302


def reset_the_password(evening, device):
    """As `lougawou changepassword` and the admin do."""
    host = User.objects.get(username="host")
    host.set_password(NEW)
    evening.stage.call(host.save)


def set_active(evening, verb):
    owner = User.objects.get_or_create(username="owner", is_superuser=True)[0]
    host = User.objects.get(username="host")
    evening.stage.signed_in(owner).post(f"/accounts/hosts/{host.pk}/{verb}/")


def deactivate(evening, device):
    set_active(evening, "deactivate")


def leave_the_hosts(evening, device):
    User.objects.get(username="host").groups.clear()


def lend(evening):
    Network.objects.update(address="http://party.test")
    link = re.search(r'data-link="http://party.test(.*?)"', evening.send("handover").text)[1]
    phone = Device(evening.stage)
    phone.get(link)
    return phone, link


def has_the_console(evening, device):
    answers = {
        'id="step"' in device.get(evening.console).text,
        device.get(evening.console + "cards").status_code == 200,
        not device.connect(evening.console).gone,
    }
    assert len(answers) == 1
    return answers.pop()


ENDINGS = [change_the_password, reset_the_password, deactivate, leave_the_hosts]


def test_open_sockets_are_checked_well_within_two_seconds():
    assert ROUND_SECONDS <= 1


@pytest.mark.parametrize("end", [sign_out, *ENDINGS])
def test_a_signed_in_console_is_cut_off(evening, end):
    console = evening.host.connect(evening.console)
    end(evening, evening.host)
    assert console.wait_until_gone()["gone"]
    assert not has_the_console(evening, evening.host)


@pytest.mark.parametrize("end", [*ENDINGS, lambda evening, _: evening.send("take-back")])
def test_a_lent_console_is_cut_off(evening, end):
    phone, link = lend(evening)
    phone.post(link)
    console = phone.connect(evening.console)
    end(evening, phone)
    assert console.wait_until_gone()["gone"]
    assert not has_the_console(evening, phone)


def test_signing_out_on_the_laptop_leaves_the_phone_and_the_hosts_other_devices_alone(evening):
    other, (phone, link) = evening.stage.host(), lend(evening)
    phone.post(link)
    sign_out(evening, evening.host)
    assert has_the_console(evening, phone)
    other.get("/host/")
    other.post(evening.console + "take-back")
    assert has_the_console(evening, other)


@pytest.mark.parametrize("end", [sign_out, change_the_password])
def test_a_code_that_is_still_showing_dies_too(evening, end):
    phone, link = lend(evening)
    end(evening, evening.host)
    assert "used or has expired" in phone.post(link).text


@pytest.mark.parametrize("way", ["signing out", "the session's end"])
def test_a_console_that_was_taken_back_needs_its_session(evening, way):
    phone, link = lend(evening)
    phone.post(link)
    evening.send("take-back")
    assert has_the_console(evening, evening.host)
    if way == "signing out":
        sign_out(evening, evening.host)
    else:
        del evening.host.client.cookies["sessionid"]
    assert not has_the_console(evening, evening.host)


def test_signing_out_on_the_device_that_was_lent_the_console_ends_the_loan(evening):
    phone, link = lend(evening)
    phone.post(link)
    phone.post("/accounts/login/", username="host", password=PASSWORD)
    sign_out(evening, phone)
    assert not has_the_console(evening, phone)


def test_reactivating_a_host_revives_no_session_and_no_loan(evening):
    phone, link = lend(evening)
    phone.post(link)
    set_active(evening, "deactivate")
    set_active(evening, "reactivate")
    assert evening.host.get("/host/").status_code == 302
    assert not has_the_console(evening, phone)
    assert has_the_console(evening, evening.stage.host())


def test_a_deactivated_host_and_their_guests_are_told_so(evening):
    console = evening.host.connect(evening.console)
    set_active(evening, "deactivate")
    page = evening.host.page(evening.console, gone=console.wait_until_gone()["why"])
    assert "This account can no longer host." in page
    assert "moved" not in page

    def sign_in(password):
        return evening.host.post("/accounts/login/", username="host", password=password).text

    assert "This account is deactivated." in sign_in(PASSWORD)
    assert "deactivated" not in sign_in("a guess")
    guest, person = evening.arrive(), evening.loaded.people[0].pk
    assert "nobody can join" in guest.page(evening.link)
    assert "nobody can join" in guest.post(evening.link, name="Zoé").text
    assert "nobody can join" in guest.post(evening.link + "seats", person=person).text
    assert (len(evening.loaded.people), evening.loaded.seat_requests) == (3, [])


def test_an_account_is_inactive_by_the_time_its_sessions_end(evening):
    active, key = [], evening.host.client.session.session_key

    def note(instance, **signal):
        if instance.pk == key:
            active.append(User.objects.get(username="host").is_active)

    post_delete.connect(note, sender=Session)
    set_active(evening, "deactivate")
    post_delete.disconnect(note, sender=Session)
    assert active == [False]


def test_a_phone_that_loses_its_seat_is_cut_off_even_if_the_push_is_lost(evening):
    phone = evening.phones[0].connect(evening.link)
    evening.stage.stop_publishing()
    evening.do("people/phoneless", person=evening.loaded.people[0].pk)
    assert phone.wait_until_gone() == {"gone": True}
