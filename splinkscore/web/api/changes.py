"""Routes that change one object, and answer with it as GET gives it."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any

from django.http import HttpRequest
from ninja import Router

from splinkscore.services.author import Author

Change = Callable[..., None]


class ChangeRouter(Router):
    """`find` checks the caller's right to the object whose id is the path's `{key}`."""

    def __init__(
        self,
        tag: str,
        key: str,
        find: Callable[[HttpRequest, str], tuple[Any, Author]],
        answer: Callable[[HttpRequest, str], Any],
        response: type,
    ) -> None:
        super().__init__(tags=[tag])
        self.key, self.find, self.answer, self.response = key, find, answer, response

    def change(self, method: str, path: str, **options: Any) -> Callable[[Change], Change]:
        """The function takes the object, the author, and then the route's other parameters."""

        def declare(change: Change) -> Change:
            @wraps(change)
            def view(request: HttpRequest, **values: Any) -> Any:
                public_id = values.pop(self.key)
                change(*self.find(request, public_id), **values)
                return self.answer(request, public_id)

            # Ninja reads a route's parameters from its view's signature.
            key = Parameter(self.key, Parameter.POSITIONAL_OR_KEYWORD, annotation=str)
            _object, _author, *others = signature(change).parameters.values()
            view.__signature__ = Signature([key, *others])  # type: ignore[attr-defined]
            self.add_api_operation(path, [method], view, response=self.response, **options)
            return change

        return declare
