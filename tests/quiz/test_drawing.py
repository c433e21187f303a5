import json
from collections import Counter
from dataclasses import asdict
from random import Random

import pytest

from quiz.drawing import THEMES, available, draw, report
from quiz.models import Question
from tests.quiz.samples import ENGLISH, FRENCH, PELEE, make_question

pytestmark = pytest.mark.django_db


def fill_bank(**counts):
    for theme, count in counts.items():
        for number in range(count):
            make_question(key=f"{theme}-{number}", theme=theme)


def keys(count, seen=(), themes=THEMES, seed=0):
    return [each.key for each in draw(count, themes=themes, seen=seen, random=Random(seed))]


def test_a_drawn_question_is_a_plain_copy_in_the_languages_that_it_has():
    make_question(**dict.fromkeys(ENGLISH, ""))
    [drawn] = draw(5, themes=THEMES, seen=[], random=Random(0))
    assert json.loads(json.dumps(asdict(drawn))) == {
        "key": "pelee",
        "theme": "history",
        "source": PELEE["source"],
        "texts": {
            "fr": {
                "question": FRENCH["question_fr"],
                "choices": ["1902", "1848", "1929", "1946"],
                "explanation": FRENCH["explanation_fr"],
            }
        },
    }


def test_only_published_questions_of_the_chosen_themes_are_drawn():
    fill_bank(history=1, culture=2)
    make_question(key="draft", status="draft")
    make_question(key="retired", status="retired")
    assert keys(9, themes=["history"], seen=["retired", "culture-0", "gone"]) == ["history-0"]
    assert [len(available(themes)) for themes in (["history"], THEMES, [])] == [1, 3, 0]
    assert keys(9, themes=[]) == keys(0) == []


def test_themes_take_turns_while_they_have_questions():
    fill_bank(history=4, culture=2, slavery=2)
    themes = [key.split("-")[0] for key in keys(8)]
    assert sorted(themes[:3]) == ["culture", "history", "slavery"]
    assert themes[3:] == [*themes[:3], "history", "history"]


def test_the_turns_go_on_from_one_game_to_the_next():
    fill_bank(**dict.fromkeys(THEMES, 2))
    seen = []
    for seed in range(5):
        seen += keys(1, seen, seed=seed)
    assert {key.split("-")[0] for key in seen} == set(THEMES)


def test_no_question_comes_again_before_the_rest():
    fill_bank(history=9, culture=2)
    seen = []
    for seed in range(11):
        game = keys(4, seen, seed=seed)
        assert len(set(game)) == 4
        seen += game
    for start in range(0, 44, 11):
        assert set(Counter(seen[start : start + 11]).values()) == {1}


def test_then_the_least_often_and_the_least_recently_seen_come_first():
    fill_bank(history=5)
    seen = [f"history-{number}" for number in (0, 1, 1, 0, 3, 2)]
    assert keys(9, seen) == [f"history-{number}" for number in (4, 3, 2, 1, 0)]


def test_the_order_is_the_seeds(django_assert_num_queries):
    fill_bank(history=10, culture=10)
    with django_assert_num_queries(2):
        first = keys(20, seed=1)
    assert first == keys(20, seed=1) != keys(20, seed=2)


def test_reports_add_up_and_ignore_deleted_questions():
    fill_bank(history=2)
    report({"history-0": (5, 2), "gone": (1, 1)})
    report({"history-0": (3, 3)})
    assert list(Question.objects.values_list("answers", "right_answers")) == [(8, 5), (0, 0)]
