"""Someone who plays a stand-in client: for the screenshots, and for the tests."""
import player
import wndMgr
from hands import Hands, texts
from m2pets.console.command import Reply
from m2pets.errors import Failure
from m2pets.window.client import Client
from m2pets_state import Pet


class Actor(Hands):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.client = client

    def say(self, *lines: str) -> Reply:
        """Types commands, which must succeed."""
        reply: Reply = {}
        for line in lines:
            reply = self.client.command(line) or {}
            if not reply.get("ok"):
                raise Failure(f"{line}: {reply.get('message')}")
        return reply

    def pet(self, name: str) -> Pet:
        return next(pet for pet in self.windows.pets.all() if pet["name"] == name)

    def find(self, what: str) -> int:
        """The cell of an item by its key, or of a pet's seal or box by the pet's name."""
        ids = [pet.id for pet in self.windows.pets.all() if pet["name"] == what]
        return next(cell for cell, stack in sorted(player.bag.items())
                    if stack["sockets"][0] in ids or (stack["key"] == what and not stack["sockets"][0]))

    def at(self, what: str) -> tuple[int, int]:
        return self.cell(self.find(what))

    def right_click(self, what: str) -> None:
        self.use(self.find(what))

    def drag_onto(self, what: str, target: str) -> None:
        self.drag(self.at(what), self.at(target))

    def hatch(self, name: str, species: str = "monkey") -> None:
        self.say(f"/item {species}_egg")
        self.right_click(f"{species}_egg")
        self.write(name)
        self.push("ui.hatch", "ui.yes")

    def catch(self, lure: str) -> None:
        """Tries on the selected monster until it is caught, which leaves the name window open."""
        self.right_click(lure)
        while not self.windows.naming.is_open():
            if not self.button("ui.try").is_enabled:
                raise Failure(" ".join(texts(self.windows.capture.board)))
            self.push("ui.try")

    def escape(self) -> None:
        wndMgr.escape()
        self.client.settle()
