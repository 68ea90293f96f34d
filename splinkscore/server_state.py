"""What `serve` learns after the settings are loaded: its flags and this computer's addresses."""

from dataclasses import dataclass

from django.conf import settings
from django.http.request import split_domain_port, validate_host


@dataclass
class ServerState:
    shows_demo: bool = False
    on_lan: bool = False
    lan_url: str = ""
    """The site's address by number, such as http://192.168.1.5:8000. Empty with no network."""
    lan_name_url: str = ""
    """The same by the computer's `.local` name, if it has one."""
    own_hosts: frozenset[str] = frozenset()
    """This computer's names and addresses, which are allowed as well as the configured hosts."""

    def allows_host(self, host_header: str) -> bool:
        domain, _port = split_domain_port(host_header)
        return validate_host(domain, [*settings.CONFIGURED_HOSTS, *self.own_hosts])


server = ServerState()
