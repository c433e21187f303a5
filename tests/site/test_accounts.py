import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser, User
from django.test import Client

from lougawou_common.accounts import is_host
from tests.support.browser import PASSWORD

NEW_HOST = {"username": "guest", "password1": PASSWORD, "password2": PASSWORD}


def test_who_is_a_host(owner, host):
    assert is_host(owner)
    assert is_host(host)
    assert not is_host(AnonymousUser())
    assert not is_host(User.objects.create_user("editor", is_staff=True))
    owner.is_active = host.is_active = False
    assert not is_host(owner)
    assert not is_host(host)


def test_signing_in_leads_to_the_dashboard_and_never_to_another_site(client, host):
    fields = {"username": "host", "password": PASSWORD, "next": "http://other.test/"}
    assert client.post("/accounts/login/", fields).url == "/host/"
    assert get_user(client) == host


def test_a_wrong_password_is_refused(client, host):
    page = client.post("/accounts/login/", {"username": "host", "password": "wrong"})
    assert "errorlist" in page.text
    assert get_user(client).is_anonymous


def test_signing_out_takes_a_post(client, host):
    client.force_login(host)
    assert client.get("/accounts/logout/").status_code == 405
    assert client.post("/accounts/logout/").url == "/accounts/login/"
    assert get_user(client).is_anonymous


def test_a_new_password_signs_out_the_other_devices_only(client, host):
    other = Client()
    other.force_login(host)
    client.force_login(host)
    new = "the-volcano-sleeps"
    fields = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    assert client.post("/accounts/password/", fields).url == "/host/"
    assert get_user(client).check_password(new)
    assert get_user(other).is_anonymous


def test_the_owner_adds_an_ordinary_host_once(client, owner):
    client.force_login(owner)
    client.post("/accounts/hosts/", {**NEW_HOST, "is_superuser": "on"})
    added = User.objects.get(username="guest")
    assert (is_host(added), added.is_staff, added.is_superuser) == (True, False, False)
    again = client.post("/accounts/hosts/", {**NEW_HOST, "username": "Guest"})
    assert "already exists" in again.text


def test_a_deactivated_host_is_signed_out_until_reactivated(client, owner, host):
    device = Client()
    device.force_login(host)
    client.force_login(owner)
    client.post(f"/accounts/hosts/{host.pk}/deactivate/")
    assert get_user(device).is_anonymous
    assert not device.login(username="host", password=PASSWORD)
    client.post(f"/accounts/hosts/{host.pk}/reactivate/")
    assert device.login(username="host", password=PASSWORD)


def test_the_owner_cannot_deactivate_themselves(client, owner):
    client.force_login(owner)
    assert client.post(f"/accounts/hosts/{owner.pk}/deactivate/").status_code == 404


@pytest.mark.parametrize("action", ["", "{}/deactivate/", "{}/reactivate/"])
def test_only_the_owner_manages_hosts(client, host, action):
    path = "/accounts/hosts/" + action.format(host.pk)
    assert client.post(path, NEW_HOST).url.startswith("/accounts/login/")
    client.force_login(host)
    assert client.post(path, NEW_HOST).status_code == 403
    assert list(User.objects.values_list("username", "is_active")) == [("host", True)]


def test_an_editor_who_signs_in_here_is_taken_to_the_admin(client, db):
    User.objects.create_user("editor", password=PASSWORD, is_staff=True)
    fields = {"username": "editor", "password": PASSWORD}
    assert client.post("/accounts/login/", fields).url == "/admin/"


def test_sign_up_is_closed_until_a_setting_opens_it(client, db, settings):
    assert "/accounts/signup/" not in client.get("/accounts/login/").text
    assert client.post("/accounts/signup/", NEW_HOST).status_code == 404
    settings.OPEN_SIGNUP = True
    assert "/accounts/signup/" in client.get("/accounts/login/").text
    assert client.post("/accounts/signup/", {**NEW_HOST, "is_staff": "on"}).url == "/host/"
    added = get_user(client)
    assert (is_host(added), added.is_staff, added.is_superuser) == (True, False, False)
    assert "already exists" in Client().post("/accounts/signup/", NEW_HOST).text


def test_a_class_can_sign_up_from_one_address_but_a_flood_cannot(db, settings):
    settings.OPEN_SIGNUP = True
    answers = [
        Client().post("/accounts/signup/", NEW_HOST | {"username": f"pupil{number}"})
        for number in range(41)
    ]
    assert [answer.status_code for answer in answers] == [302] * 40 + [429]
    assert User.objects.count() == 40
