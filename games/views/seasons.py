"""Adding, changing and deleting a season."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from games.models import Season
from games.services import seasons
from games.tables.names import tidy
from games.tables.refusals import Refusal

from .guards import for_hosts, host_of
from .local_time import in_local_time

_DAY = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=Season.LONGEST_NAME)
    first_day = forms.DateField(label=_("First day"), widget=_DAY)
    last_day = forms.DateField(label=_("Last day (optional)"), widget=_DAY, required=False)

    def clean_name(self) -> str:
        name: str = self.fields["name"].clean(tidy(self.cleaned_data["name"]))
        return name

    def clean(self) -> dict[str, Any]:
        first, last = self.cleaned_data.get("first_day"), self.cleaned_data.get("last_day")
        if first and last and last < first:
            self.add_error("last_day", _("The last day is before the first."))
        return self.cleaned_data


@require_http_methods(["GET", "HEAD", "POST"])
@for_hosts
@in_local_time
def edit(request: HttpRequest, season_id: int | None = None) -> HttpResponse:
    host = host_of(request)
    season = None if season_id is None else get_object_or_404(Season, host=host, pk=season_id)
    initial = forms.model_to_dict(season) if season else {"first_day": timezone.localdate()}
    posting = request.method == "POST"
    form = SeasonForm(request.POST if posting else None, initial=initial, label_suffix="")
    if form.is_valid():
        try:
            saved = seasons.save_season(host, season_id, **form.cleaned_data)
            return redirect(reverse("all_standings", query={"season": saved.pk}))
        except Refusal as refusal:
            form.add_error("name", str(refusal))
    return render(request, "games/standings/season.html", {"form": form, "season": season})


@require_POST
@for_hosts
def delete(request: HttpRequest, season_id: int) -> HttpResponse:
    # One that is gone already was deleted by the first of two taps.
    if Season.objects.filter(pk=season_id).exists():
        season = get_object_or_404(Season, host=request.user, pk=season_id)
        seasons.delete_season(season.host_id, season.pk)
    messages.success(request, _("The season has been deleted. Its games are kept."))
    return redirect("all_standings")
