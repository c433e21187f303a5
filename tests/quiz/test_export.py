import csv
import io

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, reject, strategies as st
from openpyxl import load_workbook

from quiz.exporting import export
from quiz.importing import cells_of, plan_import
from quiz.models import Question
from tests.quiz.samples import ENGLISH, PELEE, bank, import_file, make_question

FORMULAS = ["=1+1", "+33", "-ou", "@SUM(A1)", "'=1+1", "a;=1+1", "＝1"]


@pytest.mark.django_db
@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_a_bank_comes_back_as_it_left(extension):
    make_question()
    make_question(key="007", status="retired", right_fr="0590", **dict.fromkeys(ENGLISH, ""))
    make_question(key="Unfinished", status="draft", right_en="", wrong1_fr="x" * 99)
    for number, formula in enumerate([*FORMULAS, "'tis", "#N/A", "_x0041_"]):
        make_question(key=f"odd-{number}", right_en=formula)
    before = bank()
    content = export(Question.objects.all(), extension)
    assert len(import_file(content).unchanged) == len(before)
    Question.objects.all().delete()
    import_file(content)
    assert bank() == before


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@given(st.text(max_size=30) | st.text("'=-;, \"\t\na", max_size=8))
def test_any_text_that_the_admin_accepts_comes_back(extension, text):
    question = Question(**PELEE | {"status": "draft", "right_en": text})
    try:
        question.clean()
    except ValidationError:
        reject()
    [change] = plan_import(export([question], extension), bank=[]).new
    assert cells_of(change.question) == cells_of(question)


@pytest.mark.parametrize("formula", [*FORMULAS, "\t=1+1"])
def test_no_cell_is_a_formula(formula):
    questions = [Question(**PELEE | {"source": formula, "right_en": formula})]
    text = export(questions, "csv").decode("utf-8-sig")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@\t＝"))] == []
    sheet = load_workbook(io.BytesIO(export(questions, "xlsx"))).active
    assert {cell.data_type for row in sheet for cell in row} == {"s"}
