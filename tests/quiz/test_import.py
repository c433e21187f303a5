"""What the rows of a file do to the bank."""

import pytest

from quiz.models import Question
from quiz.spreadsheets.sheets import FileRefused
from tests.quiz.samples import ENGLISH, FRENCH, PELEE, bank, import_rows, make_question

pytestmark = pytest.mark.django_db

KEYLESS = {"theme": "history", **FRENCH}


def problems(*questions):
    before = bank()
    with pytest.raises(FileRefused) as refusal:
        import_rows(*questions)
    assert bank() == before
    return list(refusal.value.problems)


def test_a_theme_and_one_language_make_a_draft():
    import_rows(KEYLESS)
    question = Question.objects.get()
    assert (question.status, question.difficulty) == ("draft", "medium")
    assert list(question.texts()) == ["fr"]


@pytest.mark.parametrize("row", [PELEE, PELEE | {"key": ""}, KEYLESS])
def test_a_second_import_changes_nothing(row):
    assert import_rows(row).summary() == "New: 1. Changed: 0. Unchanged: 0."
    first = bank()
    assert import_rows(row).summary() == "New: 0. Changed: 0. Unchanged: 1."
    assert bank() == first


def test_a_key_in_any_case_updates_the_given_columns_and_keeps_the_totals():
    question = make_question(answers=7, right_answers=3)
    import_rows({"key": "PELEE", "status": "", "source": ""} | KEYLESS | {"wrong1_fr": "1635"})
    assert bank() == [PELEE | {"source": "", "wrong1_fr": "1635"}]
    question.refresh_from_db()
    assert (question.answers, question.right_answers) == (7, 3)


def test_a_keyless_row_finds_its_question_and_erases_nothing():
    make_question()
    import_rows(PELEE | dict.fromkeys(["key", "source", *ENGLISH], "") | {"wrong1_fr": "1635"})
    assert bank() == [PELEE | {"wrong1_fr": "1635"}]


def test_a_keyless_row_finds_its_question_after_a_rewording():
    import_rows(KEYLESS)
    Question.objects.update(question_fr="Quand ?")
    assert import_rows(KEYLESS).summary() == "New: 0. Changed: 1. Unchanged: 0."


def test_the_same_words_with_another_answer_are_another_question():
    import_rows(KEYLESS, KEYLESS | {"right_fr": "1903"})
    assert Question.objects.count() == 2


def test_a_keyless_row_that_matches_two_questions_asks_which():
    make_question(key="a")
    make_question(key="b")
    assert problems(KEYLESS) == [
        "Row 2: This matches several questions: a, b. Give it one of their keys."
    ]


def test_repeated_rows_name_each_other():
    assert problems(PELEE | {"key": ""}, PELEE, PELEE | {"key": "Pelee"}) == [
        "Row 2: This question appears twice (Row 3).",
        "Row 4: The key Pelee is used twice (Row 3).",
    ]


def test_every_faulty_row_is_named_and_the_good_ones_wait():
    faults = [
        {},
        {"theme": "sport"},
        {"theme": ""},
        {"wrong2_fr": "1902"},
        {"right_en": "x" * 41},
        {"key": "a b"},
        {"source": "x" * 1001},
    ]
    themes = "Mythology, History, Slavery and liberations, Language and traditions, Living culture"
    assert problems(*(PELEE | {"key": f"k{at}"} | fault for at, fault in enumerate(faults))) == [
        f"Row 3, theme: “sport” is not one of {themes}.",
        "Row 4, theme: This field cannot be blank.",
        "Row 5, wrong2_fr: This repeats another choice.",
        "Row 6, right_en: This has 41 characters, and the limit is 40.",
        "Row 7, key: A key is made of unaccented letters and digits, joined by - _ or a dot.",
        "Row 8, source: Ensure this value has at most 1000 characters (it has 1001).",
    ]


def test_an_unfinished_row_must_say_that_it_is_a_draft():
    unfinished = KEYLESS | {"wrong3_fr": ""}
    assert problems(unfinished) == ["Row 2, wrong3_fr: This part is missing."]
    assert len(import_rows(unfinished | {"status": "draft"}).new) == 1


def test_a_row_cannot_break_a_published_question():
    make_question()
    assert problems({"key": "pelee"} | KEYLESS | {"right_fr": ""}) == [
        "Row 2, right_fr: This part is missing."
    ]
