"""A host's cards and presets, and the files in which presets travel."""

from io import BytesIO

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games import engine
from games.models import OwnCard, Preset
from games.services import presets
from games.tables import preset_files
from games.tables.refusals import Refusal
from games.wording import Words
from lougawou_common.uploads import takes_a_file

from .guards import for_hosts, host_of


@require_safe
@for_hosts
def listing(request: HttpRequest) -> HttpResponse:
    kept = Preset.objects.filter(host=host_of(request)).prefetch_related("own_cards")
    context = {
        "words": Words(engine.DEFAULT_RULES),
        "cards": OwnCard.objects.filter(host=host_of(request)),
        "presets": [(preset, Words(preset.rules), _house_rules(preset)) for preset in kept],
    }
    return render(request, "games/decks/page.html", context)


def _house_rules(preset: Preset) -> tuple[str, ...]:
    return engine.RULE_SETS[preset.rules].default_settings.salvaged(preset.settings).house_rules


@require_safe
@for_hosts
def download(request: HttpRequest, preset_id: int) -> FileResponse:
    preset = get_object_or_404(Preset, host=host_of(request), pk=preset_id)
    content = BytesIO(preset_files.write(preset_files.contents_of(preset)))
    name = f"{slugify(preset.name, allow_unicode=True) or 'preset'}.json"
    return FileResponse(content, as_attachment=True, filename=name)


@takes_a_file
@require_POST
@for_hosts
def upload(request: HttpRequest) -> HttpResponse:
    try:
        if "file" not in request.FILES:
            raise Refusal(_("Choose a file first."))
        content = request.FILES.getlist("file")[0].read(preset_files.LARGEST_KILOBYTES * 1024 + 1)
        preset = presets.add_preset(host_of(request), preset_files.read(content))
        messages.success(request, _("“%(name)s” is among your presets.") % {"name": preset.name})
    except Refusal as refusal:
        messages.error(request, " ".join([str(refusal), _("Nothing was added.")]))
    return redirect("decks")


@require_POST
@for_hosts
def delete(request: HttpRequest, preset_id: int) -> HttpResponse:
    # One that is gone already was deleted by the first of two taps.
    if Preset.objects.filter(pk=preset_id).exists():
        preset = get_object_or_404(Preset, host=host_of(request), pk=preset_id)
        presets.delete_preset(preset.host_id, preset.pk)
    messages.success(request, _("The preset has been deleted. Its own cards are kept."))
    return redirect("decks")
