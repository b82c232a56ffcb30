"""The stand-in client without its screen: it joins the patch and the console to a real server."""
import contextlib
from typing import Iterator, Optional

import app
import chat
import chr as characters
import item
import m2pets_hooks
import net
import player
import textTail
import wndMgr
from game import GameWindow
from m2pets.client import world_messages as world
from m2pets.client.party import Party
from m2pets.client.view import Message
from m2pets.console.command import Game, Reply
from m2pets.console.reports import surroundings
from m2pets.console.runner import run_line
from m2pets.errors import Refusal
from m2pets.server.handle import Server
from m2pets.window.session import SharedSession
from m2pets_codec import Record
from m2pets_text import chat_text
from m2pets_transport import CHAT_GAP_S

SETTLING_FRAMES_MAX = 200
WORLD_ITEM_NAMES = {10: "Sword", 27001: "Red Potion"}


class Client:
    """The stock modules hold their state globally, as in a real client, so there is one of these at a time."""

    def __init__(self, console: Game) -> None:
        self.console = console
        self.session: Optional[SharedSession] = None
        self.game: Optional[GameWindow] = None
        self.effects: dict[int, tuple[str, float]] = {}  # by vid: the last one, and when it began
        self.monsters: list[Message] = []  # the nearest first, as of the last look around

    def close_game(self) -> None:
        if self.game:
            self.game.Close()
        self.game = None
        net.sent.clear()
        self.monsters = []
        player.target_vid = 0
        characters.names.clear()
        textTail.said.clear()

    def look_around(self) -> None:
        """The world tells of the monsters that were there before him only when it is asked."""
        if self.session and self.game and m2pets_hooks.interface and m2pets_hooks.interface.link.is_idle():
            with contextlib.suppress(Refusal):
                self.monsters = [one for one in surroundings(self.session) if one["kind"] == "monster"]

    def command(self, line: str) -> Optional[Reply]:
        """Runs a line of the console, at a moment when the patch waits for no answer."""
        self.settle()
        reply = run_line(self.console, line)
        if reply and reply.get("command") == "/time" and m2pets_hooks.interface:
            m2pets_hooks.interface.list_again()  # the server's clock has jumped, and the client's has not
        if reply and reply.get("command") == "/spawn":  # which selects the newest
            self.look_around()
            player.target_vid = max((monster["vid"] for monster in self.monsters), default=0)
        self.settle()
        return reply

    def settle(self) -> None:
        """Runs frames, without waiting for the clock, until nothing is under way."""
        for _ in range(SETTLING_FRAMES_MAX):
            was_busy = self.run_frame(CHAT_GAP_S)
            is_waiting = m2pets_hooks.interface and not m2pets_hooks.interface.link.is_idle()
            if is_waiting and self.session:
                with contextlib.suppress(Refusal):
                    self.session.sync()
            elif not was_busy:
                return

    def run_frame(self, elapsed_s: float) -> bool:
        """False if nothing came or went."""
        app.time_s += elapsed_s
        try:
            self._follow_the_console()
            has_received = self._receive()
            wndMgr.update()
            return self._send() or has_received
        except Refusal as refusal:
            chat.lines.append(chat_text(str(refusal)))
            return False

    def _follow_the_console(self) -> None:
        party = self.console.party
        party.read_waiting()
        if party.acting is self.session and (not self.session or self.session.is_open):
            return
        acting, party.acting, self.session = party.acting, None, None  # a failed login is not tried every frame
        self.close_game()
        if acting:
            assert isinstance(acting, SharedSession)
            # A hello is taken only once after entering, so a character that has had a game window enters again.
            is_new = acting.is_open and any(record is world.Entered for record, _ in acting.inbox)
            party.acting = acting if is_new else party.enter(acting.name, acting.channel)
            assert isinstance(party.acting, SharedSession)
            self.session = party.acting

    def _send(self) -> bool:
        sent, net.sent[:] = list(net.sent), []
        for kind, content in sent if self.session else ():
            assert self.session
            if kind == "packet":
                self.session.send(world.PetToServer, bytes=content)
            elif kind == "chat":
                self.session.call(world.Chat, line=content)
            else:
                self.session.call(world.UseItem, cell=content)
        return bool(sent)

    def _receive(self) -> bool:
        if not self.session or not self.session.inbox:
            return False
        view = self.session.view
        item.names.update(WORLD_ITEM_NAMES | {rule["id"]: rule["name"] for rule in view.catalog["item"].values()})
        view.take_events()  # the patch says them itself
        while self.session.inbox:
            self._take(*self.session.inbox.popleft())
        return True

    def _take(self, record: Record, message: Message) -> None:
        if record is world.Entered:
            self.close_game()
            self.game = GameWindow()
            self.game.Open()
        if not self.game:
            return
        match record:
            case world.PetToClient:
                self.game.BINARY_M2PetsMessage(message["bytes"])
            case world.ChatCommand:
                self.game.serverCommander.Run(message["line"])
            case world.Bag:
                player.bag = {stack["cell"]: stack for stack in message["items"]}
                self.game.interface.wndInventory.RefreshBagSlotWindow()
            case world.Status:
                player.status = message
                self.game.interface.wndInventory.RefreshBagSlotWindow()
            case world.TradeOffered:
                self.game.interface.offer.open(message["items"], message["gold"])
            case world.Appeared:
                characters.names[message["vid"]] = message["name"]
            case world.Vanished:
                characters.names.pop(message["vid"], None)
                self.monsters = [monster for monster in self.monsters if monster["vid"] != message["vid"]]
                if player.target_vid == message["vid"]:
                    player.target_vid = 0
            case world.EffectPlayed:
                self.effects[message["vid"]] = (message["effect"], app.time_s)
            case world.Said:
                chat.lines.append(chat_text(": ".join(filter(None, (message["speaker"], message["line"])))))


@contextlib.contextmanager
def client_on(server: Server, transport: str = "packet", language: str = "en") -> Iterator[Client]:
    net.build(has_envelope=transport == "packet")
    app.locale = "ae" if language == "ar" else language
    chat.lines.clear()
    with contextlib.closing(Party(server.folder, SharedSession)) as party:
        client = Client(Game(server, party))
        try:
            yield client
        finally:
            client.close_game()
