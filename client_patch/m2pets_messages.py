# Written by `make generate` from the C++ message definitions. Do not edit.
import m2pets_codec as codec

Action = [
    "list",
    "catalog",
    "hatch",
    "summon",
    "dismiss",
    "feed",
    "sacrifice",
    "evolve",
    "upgrade",
    "revive",
    "unbox",
    "recover",
    "use",
    "snack",
    "learn",
    "forget",
    "rename",
    "enchant",
    "identify",
    "box",
    "open",
    "buy",
    "command",
    "repair",
    "inspect",
]

ArgumentKind = [
    "count",
    "yang",
    "seconds",
    "item",
    "words",
    "stage",
    "skill",
    "action",
]

CatalogTable = [
    "item",
    "species",
    "stage",
    "type",
    "bonus",
    "skill",
]

ClientHello = codec.Record("ClientHello", [
    ("protocol", codec.Integer(0, 2147483647, 1)),
])

Offer = codec.Record("Offer", [
    ("window", codec.Integer(0, 255)),
    ("cell", codec.Integer(0, 65535)),
    ("vnum", codec.Integer(1, 2147483647)),
    ("count", codec.Integer(1, 65535, 1)),
])

Request = codec.Record("Request", [
    ("serial", codec.Integer(1, 2147483647)),
    ("action", codec.Choice(Action)),
    ("preview", codec.Flag()),
    ("pet_id", codec.Integer(0, 2147483647)),
    ("pet_key", codec.Integer(0, 2147483647)),
    ("slot", codec.Integer(0, 8, 8)),
    ("items", codec.Repeated(Offer, 9)),
    ("text", codec.Text(160)),
])

ServerHello = codec.Record("ServerHello", [
    ("protocol", codec.Integer(0, 2147483647, 1)),
])

Argument = codec.Record("Argument", [
    ("kind", codec.Choice(ArgumentKind)),
    ("value", codec.Integer(0, 9223372036854775807)),
    ("text", codec.Text(400)),
])

Notice = codec.Record("Notice", [
    ("key", codec.Text(48)),
    ("arguments", codec.Repeated(Argument, 4)),
])

Answer = codec.Record("Answer", [
    ("serial", codec.Integer(1, 2147483647)),
    ("ok", codec.Flag()),
    ("notice", Notice),
])

Announcement = codec.Record("Announcement", [
    ("ok", codec.Flag(True)),
    ("notice", Notice),
])

BonusView = codec.Record("BonusView", [
    ("key", codec.Text(48)),
    ("tenths", codec.Integer(0, 1000000)),
])

SkillView = codec.Record("SkillView", [
    ("slot", codec.Integer(0, 7)),
    ("key", codec.Text(48)),
    ("level", codec.Integer(1, 255, 1)),
    ("value", codec.Integer(0, 2147483647)),
    ("next_value", codec.Integer(0, 2147483647)),
    ("upgrade_yang", codec.Integer(0, 1000000000000)),
    ("cooldown_s", codec.Integer(0, 9223372036854775807)),
])

PetInfo = codec.Record("PetInfo", [
    ("id", codec.Integer(0, 2147483647)),
    ("name", codec.Text(96)),
    ("species", codec.Text(48)),
    ("stage", codec.Text(48)),
    ("level", codec.Integer(1, 1000, 1)),
    ("type", codec.Integer(0, 32)),
    ("size", codec.Integer(1, 255, 1)),
    ("scale_thousandths", codec.Integer(0, 2147483647, 1000)),
    ("mob_exp", codec.Integer(0, 1000000000000)),
    ("mob_exp_needed", codec.Integer(0, 1000000000000)),
    ("item_exp", codec.Integer(0, 1000000000000)),
    ("item_exp_needed", codec.Integer(0, 1000000000000)),
    ("age_s", codec.Integer(0, 9223372036854775807)),
    ("life_s", codec.Integer(0, 9223372036854775807)),
    ("max_life_s", codec.Integer(0, 9223372036854775807)),
    ("box_left_s", codec.Integer(0, 9223372036854775807)),
    ("life_runs", codec.Flag()),
    ("dead", codec.Flag()),
    ("summoned", codec.Flag()),
    ("boxed", codec.Flag()),
    ("set_aside", codec.Flag()),
    ("can_evolve", codec.Flag()),
    ("slots", codec.Integer(0, 8)),
    ("bonuses", codec.Repeated(BonusView, 16)),
    ("skills", codec.Repeated(SkillView, 8)),
    ("talents", codec.Repeated(codec.Text(48), 64)),
])

PetList = codec.Record("PetList", [
    ("ids", codec.Repeated(codec.Integer(1, 2147483647), 2000)),
])

ExpUpdate = codec.Record("ExpUpdate", [
    ("mob_exp", codec.Integer(0, 1000000000000)),
])

Need = codec.Record("Need", [
    ("vnum", codec.Integer(1, 2147483647)),
    ("held", codec.Integer(0, 2147483647)),
    ("needed", codec.Integer(0, 2147483647)),
])

Preview = codec.Record("Preview", [
    ("yang", codec.Integer(0, 9223372036854775807)),
    ("needs", codec.Repeated(Need, 16)),
    ("gained", codec.Integer(0, 9223372036854775807)),
    ("wasted", codec.Integer(0, 9223372036854775807)),
    ("after", codec.Repeated(PetInfo, 1)),
])

CatalogEntry = codec.Record("CatalogEntry", [
    ("table", codec.Choice(CatalogTable)),
    ("id", codec.Integer(0, 2147483647)),
    ("key", codec.Text(48)),
    ("name", codec.Text(96)),
    ("detail", codec.Text(48)),
    ("vnum", codec.Integer(0, 2147483647)),
])

Catalog = codec.Record("Catalog", [
    ("entries", codec.Repeated(CatalogEntry, 64)),
])

RulesChanged = codec.Record("RulesChanged", [
])

ClientMessages = codec.MessageSet([
    ClientHello,
    Request,
])

ServerMessages = codec.MessageSet([
    ServerHello,
    Answer,
    Announcement,
    PetInfo,
    PetList,
    ExpUpdate,
    Preview,
    Catalog,
    RulesChanged,
])

# The kinds of each text's arguments
TEXTS = {
    "done": [],
    "hatched": ["words"],
    "summoned": ["words"],
    "dismissed": ["words"],
    "fed": ["words", "seconds"],
    "item_exp_gained": ["words", "count", "count"],
    "evolved": ["words", "stage"],
    "skill_learnt": ["words", "skill"],
    "skill_upgraded": ["words", "skill", "count"],
    "skill_forgotten": ["words", "skill"],
    "skills_forgotten": ["words"],
    "revived": ["words"],
    "renamed": ["words", "words"],
    "enchanted": ["words"],
    "identified": ["words", "count"],
    "boxed": ["words"],
    "unboxed": ["words"],
    "received": ["item", "count"],
    "seal_reissued": ["words"],
    "payment_completed": ["yang"],
    "rules_reloaded": [],
    "level_reached": ["words", "count"],
    "skill_fired": ["words", "skill"],
    "pet_died": ["words"],
    "exp_lost": ["words", "count"],
    "storage_unavailable": [],
    "still_loading": [],
    "busy": [],
    "payment_pending": [],
    "repeated_request": [],
    "too_many_requests": [],
    "bad_request": [],
    "pets_switched_off": [],
    "action_switched_off": ["action"],
    "gm_only": [],
    "cannot_act_now": [],
    "pet_changed": [],
    "item_missing": [],
    "item_locked": ["item"],
    "item_listed_twice": ["item"],
    "wrong_item": ["item"],
    "unknown_item": ["words"],
    "not_enough_items": ["item", "count", "count"],
    "not_enough_yang": ["yang"],
    "bag_full": [],
    "not_for_sale": ["item"],
    "egg_without_species": ["item"],
    "name_too_short": ["count"],
    "name_too_long": ["count"],
    "name_not_allowed": [],
    "name_unchanged": [],
    "no_such_pet": [],
    "name_ambiguous": ["words"],
    "no_pet_summoned": [],
    "too_many_pets": ["count"],
    "seal_missing": ["words"],
    "seal_not_lost": [],
    "pet_set_aside": ["words"],
    "pet_dead": ["words"],
    "pet_alive": ["words"],
    "pet_is_summoned": ["words"],
    "pet_not_summoned": ["words"],
    "pet_is_boxed": ["words"],
    "pet_not_boxed": ["words"],
    "pet_above_owner": ["words", "count"],
    "barred_on_map": [],
    "cannot_eat_itself": ["words"],
    "nothing_to_gain": ["words"],
    "already_identified": ["words"],
    "box_occupied": [],
    "box_expired": ["words"],
    "last_stage": ["words"],
    "level_too_low": ["words", "count"],
    "exp_not_full": ["words"],
    "owner_level_too_low": ["count"],
    "too_young": ["words", "count"],
    "stage_too_low": ["words", "stage"],
    "skill_already_known": ["words", "skill"],
    "no_free_slot": ["words"],
    "slot_locked": [],
    "slot_taken": [],
    "no_skill_there": [],
    "skill_at_max": ["skill", "count"],
    "command_usage": ["words"],
    "value_out_of_range": ["words", "count", "count"],
    "rules_rejected": ["count", "words"],
}
