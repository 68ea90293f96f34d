import pytest

from tests.factories import api_client
from tests.web.api.declared import assert_declared, operation_of


@pytest.fixture
def api(organiser):
    """Calls the API as the organiser, and checks the status and that the answer is as declared."""
    client = api_client(organiser)

    def call(method, path, body="", expect=200):
        response = getattr(client, method)(f"/api/v1{path}", body, content_type="application/json")
        assert response.status_code == expect, response.content
        if operation_of(response):
            assert_declared(response)
        return response.json()

    return call
