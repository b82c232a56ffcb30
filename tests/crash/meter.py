"""Which kills a pet has kept. Each is worth 1 EXP, and a crash takes the newest, so its EXP tells them."""
import collections

# `at_s` is None if the game never acknowledged it. Otherwise it is when the kill was sent, which is no later than the
# answer: a bot may read that late, and would then understate a loss.
Kill = collections.namedtuple("Kill", "channel at_s")


class Meter:
    def __init__(self):
        self.kept = []
        self.lost = []  # the newest loss last, and its oldest kill first
        self.came_late = 0
        self.doubled = 0

    def read(self, exp):
        """Takes the pet's EXP at a moment when it is durable and no kill is under way."""
        self.lost += self.kept[exp:]
        del self.kept[exp:]
        while len(self.kept) < exp and self.lost:
            self.kept.append(self.lost.pop())
            self.came_late += 1
        self.doubled = max(self.doubled, exp - len(self.kept))


def acknowledged(kills):
    return [kill for kill in kills if kill.at_s is not None]
