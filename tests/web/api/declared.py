"""Holding the API's real answers to its OpenAPI file."""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator

from splinkscore.web.api.root import api


@cache
def document():
    return json.loads(json.dumps(api.get_openapi_schema()))


def operations():
    """Each by its method and path."""
    paths = document()["paths"]
    return {(method, path): each for path in paths for method, each in paths[path].items()}


def operation_of(response):
    """The method and path that it was routed to, or None if there is no such route."""
    path = "/" + re.sub(r"<(\w+)>", r"{\1}", response.resolver_match.route)
    key = (response.request["REQUEST_METHOD"].lower(), path)
    return key if key in operations() else None


def assert_declared(response):
    key, status = operation_of(response), str(response.status_code)
    answers = operations()[key]["responses"]
    assert status in answers, (key, status, response.content)
    media = response["Content-Type"].partition(";")[0]
    schema = answers[status]["content"][media]["schema"]
    if media == "application/json":
        whole = schema | {"components": document()["components"]}
        Draft202012Validator(whole).validate(response.json())
