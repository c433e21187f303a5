"""The bank in fixtures/, and what later starts and releases do with it."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.core.management import call_command
from django.db import connections, transaction

from quiz.drawing import THEMES
from quiz.models import Question
from quiz.revisions import lock_bank
from quiz.shipped import BANK, load_bank
from quiz.texts import CHOICES
from tests.quiz.samples import PELEE, as_csv, make_question, table

pytestmark = pytest.mark.django_db


@pytest.fixture
def shipped():
    call_command("load_shipped_data")
    return list(Question.objects.all())


@pytest.fixture
def release(tmp_path):
    """Starts a release that ships these keys, and returns the bank's sources by key."""

    def start(**sources):
        rows = [PELEE | {"key": key, "source": source} for key, source in sources.items()]
        (tmp_path / "questions.csv").write_bytes(as_csv(table(*rows)))
        load_bank(tmp_path / "questions.csv")
        return dict(Question.objects.values_list("key", "source"))

    return start


def test_the_bank_has_forty_sourced_questions_a_theme_in_both_languages(shipped):
    assert Counter(question.theme for question in shipped) == dict.fromkeys(THEMES, 40)
    for question in shipped:
        assert (question.status, question.obstacles()) == ("published", {}), question.key
        assert list(question.texts()) == ["fr", "en"], question.key
        assert question.source.startswith("http"), question.key
    assert len({each.question_fr for each in shipped}) == 200
    assert len({each.question_en for each in shipped}) == 200


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("extreme", [max, min])
def test_picking_a_choice_by_its_length_does_no_better_than_chance(shipped, language, extreme):
    wins = 0
    for question in shipped:
        lengths = [len(question.texts()[language][choice]) for choice in CHOICES]
        if lengths[0] == extreme(lengths):
            wins += 1 / lengths.count(lengths[0])
    # Chance wins 50 of 200, give or take 6.
    assert wins <= 62


def test_a_later_start_only_reads(shipped, django_assert_max_num_queries):
    with django_assert_max_num_queries(3) as queries:
        load_bank(BANK)
    assert not [query for query in queries if "INSERT" in query["sql"]]


def test_what_editors_changed_or_deleted_stays_so(release):
    release(edited="1", deleted="1", retired="1")
    Question.objects.filter(key="edited").update(source="mine")
    Question.objects.filter(key="retired").update(status="retired")
    Question.objects.filter(key="deleted").delete()
    for version in "123":
        sources = release(edited=version, deleted=version, retired=version)
        assert sources == {"edited": "mine", "retired": "1"}
    assert Question.objects.get(key="retired").status == "retired"


@pytest.mark.django_db(transaction=True)
def test_a_worker_that_starts_while_an_editor_saves_keeps_their_work(release):
    release(edited="1")
    with ThreadPoolExecutor(1) as worker:
        with transaction.atomic():
            lock_bank()
            Question.objects.update(source="mine")
            starting = worker.submit(release, edited="2")
            # Time for it to read the question as it was, unless it waits for this save.
            wait([starting], timeout=0.3)
        worker.submit(connections.close_all)
    assert starting.result() == {"edited": "mine"}


def test_a_release_adds_questions_and_corrects_untouched_ones(release):
    release(old="1")
    Question.objects.update(answers=4)
    assert release(old="2", new="2") == {"old": "2", "new": "2"}
    assert release(old="3") == {"old": "3", "new": "2"}
    assert Question.objects.get(key="old").answers == 4


def test_a_key_that_an_editor_took_first_stays_theirs(release):
    make_question(key="Taken", source="mine")
    assert release(taken="1") == {"Taken": "mine"}
    Question.objects.all().delete()
    assert release(taken="1") == {}
