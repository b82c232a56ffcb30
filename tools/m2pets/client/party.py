"""The characters that one console has online, and which of them acts."""
import contextlib
from typing import Optional

from m2pets.client import world_messages as world
from m2pets.client.accounts import password_of
from m2pets.client.session import Session
from m2pets.client.stream import Stream
from m2pets.errors import Refusal
from m2pets.server.folder import DataFolder
from m2pets.waiting import attempts

PATIENCE_S = 15
PASSING_TROUBLES = ("storage_away", "connection_lost", "server_unreachable")


class Party:
    def __init__(self, folder: DataFolder, session_type: type[Session] = Session) -> None:
        self._folder = folder
        self._session_type = session_type
        self.sessions: dict[str, Session] = {}
        self.acting: Optional[Session] = None

    def close(self) -> None:
        for session in self.sessions.values():
            session.log_out()

    def me(self) -> Session:
        if not self.acting:
            raise Refusal("not_logged_in", "Nobody is logged in. Start with: as NAME")
        return self.online(self.acting.name)

    def online(self, name: str) -> Session:
        """Logs the character in if he is new, or if his connection was lost."""
        session = self.sessions.get(name)
        if session and session.is_open:
            return session
        return self.enter(name, session.channel if session else 1)

    def enter(self, name: str, channel: int) -> Session:
        """Logs in anew, and waits until the character's pets are loaded and out."""
        if len(name.encode()) > world.Login.field("name").bytes_max:
            raise Refusal("bad_name", "That is too long for a character's name.")
        earlier = self.sessions.get(name)
        if earlier:
            earlier.log_out()
        session = self.sessions[name] = self._log_in_patiently(name, channel)
        if earlier and earlier is self.acting:
            self.acting = session
        if not any(session.sync() for _ in attempts(PATIENCE_S)):
            raise Refusal("storage_unavailable", f"{name} is online, but the server cannot load the pets.")
        return session

    def leave(self) -> None:
        self.sessions.pop(self.me().name).log_out()
        self.acting = None

    def read_waiting(self) -> None:
        """A channel drops a client that does not read. One that is gone logs in again when it is next needed."""
        for session in self.sessions.values():
            if session.is_open:
                with contextlib.suppress(Refusal):
                    session.read_waiting()

    def _log_in_patiently(self, name: str, channel: int) -> Session:
        password = password_of(self._folder, name)
        for _ in attempts(PATIENCE_S):
            try:
                return self._log_in(name, password, channel)
            except Refusal as refusal:
                trouble = refusal
                if refusal.key not in PASSING_TROUBLES or not self._folder.supervisor_pid():
                    break
        raise trouble

    def _log_in(self, name: str, password: str, channel: int) -> Session:
        try:
            stream = Stream(self._folder.channel_address(channel), self._folder.game_public_key())
        except OSError as error:
            raise Refusal("server_unreachable", f"Cannot reach channel {channel}: {error.strerror or error}.") from None
        session = self._session_type(stream, name, channel)
        try:
            session.log_in(password)
        except Refusal:
            session.close()
            raise
        return session
