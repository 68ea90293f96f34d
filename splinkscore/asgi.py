import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "splinkscore.settings")
pages = get_asgi_application()

# These need Django to be set up first.
from splinkscore.web import sockets  # noqa: E402
from splinkscore.web.lifespan import lifespan  # noqa: E402
from splinkscore.web.middleware.body_limit import BodyLimit  # noqa: E402
from splinkscore.web.middleware.writes_first import WritesFirst  # noqa: E402

application = ProtocolTypeRouter(
    {"http": BodyLimit(WritesFirst(pages)), "websocket": sockets.application, "lifespan": lifespan}
)
