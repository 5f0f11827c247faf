"""Whom a server answers, and with what."""

from dataclasses import dataclass, field

from ...kg.hub import Hub
from ...kg.sparql.limits import Limits
from ..guard import is_loopback


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    """The address that the server listens on."""
    allow_hosts: tuple[str, ...] = ()
    cors: tuple[str, ...] = ()
    include_restricted: bool = False
    limits: Limits = field(default_factory=Limits)
    edit: bool = False
    """Whether the workbench can record decisions."""
    secret: str = field(default="", repr=False)
    """What a writer must know. Without one, only this machine's users can write."""

    @property
    def shared(self) -> bool:
        """Whether anyone but this machine's users can read the answers."""
        return bool(self.allow_hosts or self.cors) or not is_loopback(self.host)

    def answers_to(self, name: str) -> bool:
        """Whether to answer this Host. On loopback too, since a site can point its name there."""
        if is_loopback(name) or name in map(str.lower, self.allow_hosts):
            return True
        return not self.allow_hosts and not is_loopback(self.host)

    def served(self, hub: Hub) -> Hub:
        """The hub as it may be served."""
        if self.shared and not self.include_restricted:
            return hub.shareable()
        return hub
