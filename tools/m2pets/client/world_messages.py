# Written by `make generate` from the C++ message definitions. Do not edit.
import m2pets_codec as codec

Job = [
    "warrior",
    "ninja",
    "sura",
    "shaman",
    "lycan",
]

AttackKind = [
    "melee",
    "bow",
    "skill",
    "poison",
]

EntityKind = [
    "player",
    "monster",
    "npc",
    "pet",
    "drop",
]

DialogWaits = [
    "end",
    "next",
    "select",
    "input",
]

Login = codec.Record("Login", [
    ("protocol", codec.Integer(0, 2147483647, 1)),
    ("name", codec.Text(64)),
    ("password", codec.Text(128)),
    ("may_register", codec.Flag()),
    ("job", codec.Choice(Job)),
])

Logout = codec.Record("Logout", [
])

PetToServer = codec.Record("PetToServer", [
    ("bytes", codec.Bytes(288)),
])

Sync = codec.Record("Sync", [
])

Chat = codec.Record("Chat", [
    ("line", codec.Text(400)),
])

Walk = codec.Record("Walk", [
    ("x", codec.Integer(0, 100000)),
    ("y", codec.Integer(0, 100000)),
])

Warp = codec.Record("Warp", [
    ("map_index", codec.Integer(0, 2147483647)),
])

Attack = codec.Record("Attack", [
    ("vid", codec.Integer(0, 4294967295)),
    ("kind", codec.Choice(AttackKind)),
])

StandUp = codec.Record("StandUp", [
])

UseItem = codec.Record("UseItem", [
    ("cell", codec.Integer(0, 89)),
])

LookAround = codec.Record("LookAround", [
])

Talk = codec.Record("Talk", [
    ("npc", codec.Text(48)),
])

Reply = codec.Record("Reply", [
    ("option", codec.Integer(0, 255)),
    ("text", codec.Text(400)),
])

Offer = codec.Record("Offer", [
    ("window", codec.Integer(0, 255)),
    ("cell", codec.Integer(0, 65535)),
    ("vnum", codec.Integer(1, 2147483647)),
    ("count", codec.Integer(1, 65535, 1)),
])

OfferTrade = codec.Record("OfferTrade", [
    ("to", codec.Text(64)),
    ("items", codec.Repeated(Offer, 12)),
    ("gold", codec.Integer(0, 2000000000)),
])

AcceptTrade = codec.Record("AcceptTrade", [
    ("giver", codec.Text(64)),
])

CancelTrade = codec.Record("CancelTrade", [
])

Heal = codec.Record("Heal", [
    ("vid", codec.Integer(0, 4294967295)),
])

PickUp = codec.Record("PickUp", [
    ("vid", codec.Integer(0, 4294967295)),
])

Duel = codec.Record("Duel", [
    ("rival", codec.Text(64)),
])

OpenLetter = codec.Record("OpenLetter", [
    ("title", codec.Text(400)),
])

Select = codec.Record("Select", [
    ("vid", codec.Integer(0, 4294967295)),
])

Result = codec.Record("Result", [
    ("ok", codec.Flag(True)),
    ("key", codec.Text(48)),
    ("message", codec.Text(4096)),
])

PetToClient = codec.Record("PetToClient", [
    ("bytes", codec.Bytes(1048576)),
])

Synced = codec.Record("Synced", [
    ("linked", codec.Flag()),
    ("stored", codec.Flag()),
    ("settled", codec.Flag()),
])

Entered = codec.Record("Entered", [
    ("character_id", codec.Integer(1, 4294967295)),
    ("vid", codec.Integer(1, 4294967295)),
    ("job", codec.Choice(Job)),
    ("is_gm", codec.Flag()),
])

Status = codec.Record("Status", [
    ("level", codec.Integer(1, 120, 1)),
    ("exp", codec.Integer(0, 9223372036854775807)),
    ("gold", codec.Integer(0, 2000000000)),
    ("hp", codec.Integer(0, 9223372036854775807)),
    ("max_hp", codec.Integer(0, 9223372036854775807)),
    ("sp", codec.Integer(0, 9223372036854775807)),
    ("max_sp", codec.Integer(0, 9223372036854775807)),
    ("defence", codec.Integer(0, 9223372036854775807)),
    ("attack", codec.Integer(0, 9223372036854775807)),
    ("map_index", codec.Integer(0, 2147483647)),
    ("x", codec.Integer(0, 100000)),
    ("y", codec.Integer(0, 100000)),
    ("poisoned", codec.Flag()),
    ("slowed", codec.Flag()),
    ("stunned", codec.Flag()),
])

BagItem = codec.Record("BagItem", [
    ("cell", codec.Integer(0, 89)),
    ("vnum", codec.Integer(1, 2147483647)),
    ("count", codec.Integer(1, 200)),
    ("sockets", codec.Repeated(codec.Integer(0, 4294967295), 3)),
    ("key", codec.Text(48)),
])

Bag = codec.Record("Bag", [
    ("items", codec.Repeated(BagItem, 90)),
])

Appeared = codec.Record("Appeared", [
    ("vid", codec.Integer(1, 4294967295)),
    ("kind", codec.Choice(EntityKind)),
    ("vnum", codec.Integer(0, 2147483647)),
    ("name", codec.Text(96)),
    ("level", codec.Integer(0, 1000, 1)),
    ("scale_thousandths", codec.Integer(0, 2147483647, 1000)),
    ("owner_vid", codec.Integer(0, 4294967295)),
    ("x", codec.Integer(0, 100000)),
    ("y", codec.Integer(0, 100000)),
])

Moved = codec.Record("Moved", [
    ("vid", codec.Integer(1, 4294967295)),
    ("x", codec.Integer(0, 100000)),
    ("y", codec.Integer(0, 100000)),
    ("gait", codec.Text(48)),
])

Vanished = codec.Record("Vanished", [
    ("vid", codec.Integer(1, 4294967295)),
])

EffectPlayed = codec.Record("EffectPlayed", [
    ("vid", codec.Integer(1, 4294967295)),
    ("effect", codec.Text(48)),
])

Damaged = codec.Record("Damaged", [
    ("attacker_vid", codec.Integer(0, 4294967295)),
    ("victim_vid", codec.Integer(1, 4294967295)),
    ("damage", codec.Integer(0, 9223372036854775807)),
    ("hp_left", codec.Integer(0, 9223372036854775807)),
])

Said = codec.Record("Said", [
    ("speaker", codec.Text(64)),
    ("line", codec.Text(4096)),
])

Dialog = codec.Record("Dialog", [
    ("lines", codec.Repeated(codec.Text(4096), 255)),
    ("waits", codec.Choice(DialogWaits)),
    ("options", codec.Repeated(codec.Text(4096), 255)),
])

TradeOffered = codec.Record("TradeOffered", [
    ("giver", codec.Text(64)),
    ("items", codec.Repeated(BagItem, 90)),
    ("gold", codec.Integer(0, 2000000000)),
])

ChatCommand = codec.Record("ChatCommand", [
    ("line", codec.Text(400)),
])

Letters = codec.Record("Letters", [
    ("titles", codec.Repeated(codec.Text(4096), 65535)),
])

WorldClientMessages = codec.MessageSet([
    Login,
    Logout,
    PetToServer,
    Sync,
    Chat,
    Walk,
    Warp,
    Attack,
    StandUp,
    UseItem,
    LookAround,
    Talk,
    Reply,
    OfferTrade,
    AcceptTrade,
    CancelTrade,
    Heal,
    PickUp,
    Duel,
    OpenLetter,
    Select,
])

WorldServerMessages = codec.MessageSet([
    Result,
    PetToClient,
    Synced,
    Entered,
    Status,
    Bag,
    Appeared,
    Moved,
    Vanished,
    EffectPlayed,
    Damaged,
    Said,
    Dialog,
    TradeOffered,
    ChatCommand,
    Letters,
])
