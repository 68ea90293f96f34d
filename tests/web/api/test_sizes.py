"""Lengths and counts are checked before any work on the items."""

import json
import unicodedata

import pytest
from django.urls import reverse

from splinkscore.errors import InvalidInput
from splinkscore.names import clean_name, likeness, tidy
from splinkscore.services.tournaments.archive import export_tournament
from splinkscore.services.tournaments.archive.schema import Archive
from splinkscore.web.api.root import api as definition
from splinkscore.web.matches.pad import PadAction
from tests.factories import MatchFactory, TournamentFactory, scores

ACCENTS = "a" + "\u0301\u0316" * 5000
KEYS = {f"k{n}": 1 for n in range(5000)}


def unbounded(schema, root, where):
    """Every place in a JSON schema that takes a text, list or object of any size."""
    if "$ref" in schema:
        target = root
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        yield from unbounded(target, root, step)
        return
    if "anyOf" in schema:
        for choice in schema["anyOf"]:
            yield from unbounded(choice, root, where)
        return
    kind, fixed = schema.get("type"), schema.keys() & {"enum", "const", "format"}
    bounds = {"string": {"maxLength"}, "array": {"maxItems"}, "object": {"maxProperties"}}
    needed = set().union(*bounds.values()) if kind is None else bounds.get(kind, set())
    if schema.get("additionalProperties") is False:
        needed = set()
    if not (fixed or needed <= schema.keys()):
        yield where
    for name, inner in schema.get("properties", {}).items():
        yield from unbounded(inner, root, f"{where}.{name}")
    rest = [schema.get("items"), schema.get("additionalProperties"), *schema.get("prefixItems", [])]
    for inner in rest:
        if inner not in (None, False):
            yield from unbounded({} if inner is True else inner, root, f"{where}[]")


def test_every_text_list_and_object_that_the_api_takes_has_a_limit():
    root = definition.get_openapi_schema()
    found = set()
    for path, operations in root["paths"].items():
        for operation in operations.values():
            bodies = operation.get("requestBody", {}).get("content", {}).values()
            queries = [part for part in operation["parameters"] if part["in"] == "query"]
            for part in (*bodies, *queries):
                found.update(unbounded(part["schema"], root, f"{path} {part.get('name')}"))
    assert found == set()


@pytest.mark.parametrize("model", [Archive, PadAction])
def test_so_has_each_in_the_other_json_that_is_read(model):
    root = model.model_json_schema()
    assert set(unbounded(root, root, model.__name__)) == set()


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that is normalised, which takes time in the square of it."""
    lengths, normalize = [], unicodedata.normalize

    def counted(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", counted)
    return lengths


TOO_MUCH = {
    "entrants": ({"entrants": [["Ann"]] * 5000}, "at most 2048 items"),
    "numbers": ({"entrants": [1] * 5000}, "entrants.0.list[str]: Input should be a valid list"),
    "players": ({"entrants": [["Ann"] * 5000]}, "at most 8 items"),
    "name": ({"entrants": [[ACCENTS, "Bo"]]}, "at most 2000 characters"),
    "title": ({"title": ACCENTS}, "at most 2000 characters"),
    "fields": (KEYS, "at most 100 fields"),
    "options": ({"options": KEYS}, "at most 100 fields"),
    "settings": ({"stages": [{"format": "swiss"} | KEYS]}, "at most 100 fields"),
    "a setting": ({"stages": [{"format": "swiss", "tiebreaks": ["a"] * 5000}]}, "100 values"),
    "an option": ({"options": {"target": [[1] * 50] * 50}}, "100 values"),
    "an option's text": ({"options": {"target": [ACCENTS]}}, "at most 2000 characters"),
    "a field's name": ({ACCENTS: 1}, "at most 2000 characters"),
}


@pytest.mark.parametrize(("body", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_is_refused_for_its_size_and_briefly(api, normalised, body, cause):
    refusal = api("post", "/tournaments", {"name": "Cup"} | body, 422)
    assert cause in refusal["detail"]
    assert len(refusal["detail"]) < 400
    assert normalised == []


def test_the_first_bad_name_ends_the_work_on_a_list(api, normalised):
    entrants = [[f"{ACCENTS[:400]}{n}"] for n in range(200)]
    refusal = api("post", "/tournaments", {"name": "Cup", "entrants": entrants}, 422)
    assert "The limit is 60" in refusal["detail"]
    assert sum(normalised) < 500


def test_what_is_only_untidy_is_still_taken(api):
    """Padding, accents typed apart, half an emoji, a long id and a round as GET gave it."""
    names = [" " * 500 + "e\u0302\u0301" * 60, "Bo\ud83d"]
    match = api("post", "/matches", {"sides": [[name] for name in names], "submission": "s" * 2000})
    assert [side["name"] for side in match["sides"]] == ["ế" * 60, "Bo"]
    address = f"/matches/{match['id']}/rounds"
    body = {"submission": "a", "number": 1, "scores": scores((5, 0), (3, 1))}
    [given] = api("post", address, body)["rounds"]
    again = api("post", address, {"submission": "b", "number": 2, "scores": given["scores"]})
    assert [side["total"] for side in again["sides"]] == [10, 4]


def test_a_long_text_in_a_form_or_a_search_is_never_normalised_whole(desk, normalised):
    assert "The limit is 60" in desk.post(reverse("new-match"), {"name_0": ACCENTS}).text
    assert desk.get(reverse("ratings"), {"q": ACCENTS}).status_code == 200
    assert max(normalised) <= 500


def test_names_are_measured_before_they_are_tidied(normalised):
    with pytest.raises(InvalidInput, match="has 10001 characters"):
        clean_name(ACCENTS)
    assert sum(normalised) < 60
    assert len(likeness(ACCENTS)) <= 500
    assert tidy("Zoë " * 1000) == ("Zoë " * 1000).strip()
    assert max(normalised) <= 500


def test_only_the_first_problems_are_reported():
    refusal = InvalidInput(*(f"Fault {n}." for n in range(1, 101)))
    assert [problem.message for problem in refusal.problems[-2:]] == ["Fault 30.", "…and 70 more."]
    assert str(refusal).endswith("Fault 30. …and 70 more.")


IN_A_FILE = {
    "stages": ({"stages": [{"format": "swiss", "settings": {}}] * 5000}, "at most 100 items"),
    "options": ({"options": KEYS}, "at most 100 fields"),
    "fields": (KEYS, "It has 5000 faults"),
    "name": ({"name": ACCENTS}, "at most 2000 characters"),
}


@pytest.mark.parametrize(("change", "cause"), IN_A_FILE.values(), ids=IN_A_FILE)
def test_a_tournament_file_is_measured_too(api, change, cause):
    file = json.loads(export_tournament(TournamentFactory()))
    assert cause in api("post", "/tournaments/import", file | change, 422)["detail"]


def test_the_pad_is_measured_too(desk, organiser):
    address = reverse("pad-action", args=[MatchFactory(owner=organiser).public_id])
    action = {"action": "record", "number": 1, "submission": "s"}
    for too_much in (KEYS, {"scores": [1] * 5000}, {"scores": [{"stack": ["2"] * 5000}, {}]}):
        [problem] = desk.post(address, action | too_much, "application/json").json()["problems"]
        assert "at most 100" in problem["message"]
