"""The packets that the test client knows, with their headers on m2dev and on a classic server."""
from enum import Enum


class Packet(Enum):
    def __init__(self, m2dev, *classic):
        self.m2dev, self.classic = m2dev, classic


class Up(Packet):
    PONG = 0x0006, 254
    VERSION = 0x000D, 241
    LOGIN_BY_KEY = 0x0101, 109
    LOGIN_BY_PASSWORD = 0x0102, 111
    EMPIRE = 0x010A, 90
    CREATE = 0x0201, 4
    SELECT = 0x0203, 6
    ENTER = 0x0204, 10
    MOVE = 0x0301, 7
    ATTACK = 0x0401, 2
    USE_SKILL = 0x0402, 52
    ITEM_USE = 0x0501, 11
    ITEM_DROP = 0x0502, 12
    ITEM_MOVE = 0x0504, 13
    ITEM_PICK_UP = 0x0505, 15
    ITEM_USE_TO_ITEM = 0x0506, 60
    ITEM_GIVE = 0x0507, 83
    TRADE = 0x0508, 27
    CHAT = 0x0601, 3
    PARTY_INVITE = 0x0701, 72
    PARTY_JOIN = 0x0702, 73
    SHOP = 0x0801, 50
    QUEST_ANSWER = 0x0901, 29
    QUEST_INPUT = 0x0904, 30
    TARGET = 0x0A01, 61
    CLICK = 0x0A02, 26


class Down(Packet):
    PING = 0x0007, 44
    CHARACTERS = 0x0105, 32
    LOGIN_REFUSED = 0x0106, 7
    AUTHORISED = 0x0108, 150
    BODY_ADD = 0x0205, 1
    BODY_NAME = 0x0207, 136
    BODY_REMOVE = 0x0208, 2
    BODY_UPDATE = 0x0209, 19
    CREATED = 0x020C, 8
    NOT_CREATED = 0x020D, 9
    MAIN_CHARACTER = 0x0210, 113, 137, 138  # the last two also name the map's music
    POINTS = 0x0214, 16
    POINT_CHANGE = 0x0215, 17
    DYING = 0x0216, 13
    DEAD = 0x0217, 14
    MOVE = 0x0302, 3
    SYNC_POSITION = 0x0304, 5
    WARP = 0x0306, 65
    DAMAGE = 0x0410, 135
    SHOT = 0x0411, 71
    ITEM_REMOVE = 0x0510, 20
    ITEM_SET = 0x0511, 21
    ITEM_UPDATE = 0x0514, 25
    GROUND_ADD = 0x0515, 26
    GROUND_REMOVE = 0x0516, 27
    GROUND_OWNER = 0x0517, 31
    TRADE = 0x051C, 42
    CHAT = 0x0603, 4
    SHOP = 0x0810, 38
    QUEST_PAGE = 0x0910, 45
    QUEST_INFO = 0x0912, 81
    AFFECT_REMOVE = 0x0A21, 127
