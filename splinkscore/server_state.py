"""What `serve` learns after the settings are loaded: its flags and this computer's addresses."""

from dataclasses import dataclass


@dataclass
class ServerState:
    shows_demo: bool = False
    on_lan: bool = False
    lan_url: str = ""
    """The site's address by number, such as http://192.168.1.5:8000. Empty with no network."""
    lan_name_url: str = ""
    """The same by the computer's `.local` name, if it has one."""


server = ServerState()
