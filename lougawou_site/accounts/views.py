"""Claiming the server, signing up and in, and the owner's list of hosts."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, UserCreationForm
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lougawou_common.accounts import HOSTS, hosts_group, is_host
from lougawou_common.clients import client_address
from lougawou_common.guards import for_the_owner
from lougawou_common.rates import Rate, too_many
from lougawou_site.accounts.owner import has_owner, is_invited, make_owner

SIGN_UPS = Rate("sign-ups", times=40, minutes=60)


class SignInForm(AuthenticationForm):
    def get_invalid_login_error(self) -> ValidationError:
        """Only someone who knows its password learns that an account is deactivated."""
        name, password = self.cleaned_data["username"], self.cleaned_data["password"]
        inactive = User.objects.filter(username=name, is_active=False).first()
        if inactive and inactive.check_password(password):
            reason = _("This account is deactivated. Ask the server’s owner to reactivate it.")
            return ValidationError(reason, code="inactive")
        return super().get_invalid_login_error()


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"
    extra_context = {"has_owner": has_owner, "open_signup": lambda: settings.OPEN_SIGNUP}

    def get_default_redirect_url(self) -> str:
        return _home_of(self.request)


def _home_of(request: HttpRequest) -> str:
    if is_host(request.user):
        return reverse(settings.LOGIN_REDIRECT_URL)
    return reverse("admin:index" if request.user.is_staff else "home")


def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGNUP:
        raise Http404
    form: UserCreationForm[User] = UserCreationForm(_posted(request))
    if form.is_valid():
        if wait := SIGN_UPS.spend(client_address(request)):
            return too_many(request, wait, _("Too many accounts were made from this network."))
        if host := _save_host(form):
            login(request, host)
            return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "accounts/sign_up.html", {"form": form})


def claim(request: HttpRequest, token: str) -> HttpResponse:
    if not is_invited(token):
        return _link_is_void(request)
    form: UserCreationForm[User] = UserCreationForm(_posted(request))
    if not form.is_valid():
        return render(request, "accounts/claim.html", {"form": form})
    owner = form.save(commit=False)
    if not make_owner(owner, token):
        return _link_is_void(request)
    login(request, owner)
    return redirect(settings.LOGIN_REDIRECT_URL)


@login_required
def password_change(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = PasswordChangeForm(request.user, _posted(request))
    if not form.is_valid():
        return render(request, "accounts/password_change.html", {"form": form})
    update_session_auth_hash(request, form.save())
    messages.success(request, _("Your password is changed."))
    return redirect(_home_of(request))


@for_the_owner
def hosts(request: HttpRequest) -> HttpResponse:
    form: UserCreationForm[User] = UserCreationForm(_posted(request))
    if form.is_valid() and (host := _save_host(form)):
        messages.success(request, _("%(name)s can now host.") % {"name": host.username})
        return redirect("hosts")
    return render(request, "accounts/hosts.html", {"form": form, "hosts": _added_hosts()})


@for_the_owner
@require_POST
def set_host_active(request: HttpRequest, host_id: int, active: bool) -> HttpResponse:
    host = get_object_or_404(_added_hosts(), pk=host_id)
    host.is_active = active
    host.save(update_fields=["is_active"])
    news = _("%(name)s can host again.") if active else _("%(name)s can no longer sign in.")
    messages.success(request, news % {"name": host.username})
    return redirect("hosts")


def _save_host(form: "UserCreationForm[User]") -> User | None:
    host = form.save(commit=False)
    try:
        with transaction.atomic():
            host.save()
            host.groups.add(hosts_group())
    except IntegrityError:  # A double tap: both requests found the name free.
        form.add_error("username", host.unique_error_message(User, ["username"]))
        return None
    return host


def _added_hosts() -> QuerySet[User]:
    # Owners are left out, so that this page cannot lock them out.
    return User.objects.filter(groups__name=HOSTS, is_superuser=False).order_by("username")


def _posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def _link_is_void(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/void_link.html", status=404)
