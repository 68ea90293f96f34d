"""The OpenAPI file says what each operation answers. The roles' test sees each success."""

import asyncio
import json
import re

import pytest
from django.db import OperationalError
from jsonschema import Draft202012Validator

from splinkscore.storage.outages import Outage
from splinkscore.web.middleware.body_limit import BodyLimit
from tests.factories import api_client
from tests.web.api.declared import assert_declared, document, operations


def resolved(schema):
    if "$ref" in schema:
        return document()["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    return resolved(schema["items"]) if schema.get("type") == "array" else schema


def test_every_answer_of_every_operation_has_a_schema_that_names_its_fields():
    for key, operation in operations().items():
        assert {"200", "401", "503"} <= operation["responses"].keys(), key
        for status, answer in operation["responses"].items():
            assert answer["content"], (key, status)
            for media, body in answer["content"].items():
                Draft202012Validator.check_schema(schema := body["schema"])
                if media == "application/json":
                    assert resolved(schema).get("properties"), (key, status)


@pytest.fixture
def caller(organiser):
    return api_client(organiser)


def statuses(caller, body):
    """What each operation answers to this body, at an address in which nothing is known."""
    for method, path in operations():
        address = re.sub(r"{\w+}", "7", path)
        response = caller.generic(method, address, body, "application/json")
        assert_declared(response)
        yield (method, path), response.status_code


def declaring(status):
    return {key for key, each in operations().items() if str(status) in each["responses"]}


def test_400_is_declared_just_where_a_body_can_be_unreadable(caller):
    assert {key for key, status in statuses(caller, "{") if status == 400} == declaring(400)


def test_missing_things_and_wrong_bodies_are_answered_as_declared(caller):
    assert {status for _key, status in statuses(caller, "{}")} == {200, 404, 422}


def test_an_outage_is_answered_as_declared(caller, monkeypatch):
    def fail(*args):
        raise OperationalError

    monkeypatch.setattr("splinkscore.web.api.auth.TokenAuth.authenticate", fail)
    monkeypatch.setattr(
        "splinkscore.web.middleware.outages.outage_behind", lambda error: Outage.FULL
    )
    caller.raise_request_exception = False
    assert {status for _key, status in statuses(caller, "{}")} == {503}


def test_a_body_that_is_too_large_is_answered_as_declared():
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"path": "/api/v1/matches", "headers": [(b"content-length", b"9999999")]}
    asyncio.run(BodyLimit(None)(scope, None, send))
    answer = operations()["post", scope["path"]]["responses"][str(sent[0]["status"])]
    schema = resolved(answer["content"]["application/json"]["schema"])
    Draft202012Validator(schema).validate(json.loads(sent[1]["body"]))
    assert declaring(413) == {key for key, each in operations().items() if "requestBody" in each}
