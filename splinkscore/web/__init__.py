"""Pages, sockets and the API. They check access, call a service or a query, and present."""
