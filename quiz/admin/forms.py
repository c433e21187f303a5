"""The form of one question, and those of the import."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy as _

from quiz.importing import digest_of
from quiz.models import Question, readable
from quiz.spreadsheets.columns import COLUMNS
from quiz.texts import CHOICES, LANGUAGES, LIMITS, tidy

if TYPE_CHECKING:
    _ModelForm = forms.ModelForm[Question]
else:
    _ModelForm = forms.ModelForm


def _widget(part: str, language: str) -> forms.Widget:
    attrs = {"lang": language, "data-limit": LIMITS[part]}
    return forms.TextInput(attrs) if part in CHOICES else forms.Textarea({**attrs, "rows": 3})


def _fingerprint(cell: str) -> str:
    return digest_of(tidy(cell))[:12]


class QuestionForm(_ModelForm):
    """Saves what its editor changed, and never what they merely had on their screen."""

    #: The fingerprint of each column when the page was opened.
    opened_as = forms.CharField(widget=forms.HiddenInput, required=False)

    class Meta:
        model = Question
        fields = COLUMNS
        help_texts = {"source": _("Where the fact can be checked: a web address or a book.")}
        widgets = {
            f"{part}_{language}": _widget(part, language)
            for language in LANGUAGES
            for part in LIMITS
        } | {"key": forms.TextInput({"placeholder": _("Automatic if left empty")})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        #: The columns that someone else has changed meanwhile: alone, or along with this editor.
        self.kept: list[str] = []
        self.clashing: list[str] = []
        if self.instance.pk:
            current = {column: getattr(self.instance, column) for column in COLUMNS}
            self.initial["opened_as"] = " ".join(map(_fingerprint, current.values()))
            if self.is_bound:
                self._merge(current)

    def _merge(self, current: dict[str, str]) -> None:
        typed = {name: self.data.get(name, "") for name in self.fields}
        opened = dict(zip(COLUMNS, typed["opened_as"].split(), strict=False))
        for column in (column for column in opened if column in typed):
            mine, theirs = _fingerprint(typed[column]), _fingerprint(current[column])
            if theirs in (opened[column], mine):
                continue
            if mine == opened[column]:
                typed[column] = current[column]
                self.kept.append(column)
            else:
                self.clashing.append(column)
        # If the page comes back, it has shown them all that the question now holds.
        self.data = typed | {"opened_as": self.initial["opened_as"]}

    def clean(self) -> dict[str, Any] | None:
        reason = _("Someone has just changed this to “%(text)s”. Save again to replace it.")
        for column in self.clashing:
            self.add_error(column, reason % {"text": readable(column, self.initial[column])})
        return super().clean()

    def clean_key(self) -> Any:
        key = self.cleaned_data["key"]
        if key and Question.objects.filter(key__iexact=key).exists():
            raise forms.ValidationError(_("Another question has this key."))
        return key


class UploadForm(forms.Form):
    file = forms.FileField(allow_empty_file=True)


class ConfirmationForm(forms.Form):
    """`token` names the file that was previewed, and `digest` what the preview showed."""

    token = forms.CharField()
    digest = forms.CharField(required=False)
    undo_newer = forms.BooleanField(required=False)
