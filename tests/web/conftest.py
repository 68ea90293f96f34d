import pytest
from django.test import Client

from splinkscore.services.accounts import issue_token


@pytest.fixture
def api(organiser):
    """Calls the API as the organiser, and checks the status."""
    client = Client(headers={"Authorization": f"Bearer {issue_token(organiser.username)}"})

    def call(method, path, body="", expect=200):
        response = getattr(client, method)(f"/api/v1{path}", body, content_type="application/json")
        assert response.status_code == expect, response.content
        return response.json()

    return call
