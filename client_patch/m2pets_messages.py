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
    "train",
    "reset_points",
    "stance",
    "wear_skin",
    "earn_token",
    "adopt",
    "hand_back",
    "grant",
    "grant_skin",
    "give_exp",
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
    "book",
]

PetKind = [
    "growth",
    "companion",
]

Stance = [
    "assist",
    "passive",
]

Book = [
    "stamina",
    "attack",
    "ability",
    "speed",
    "health",
]

CatalogTable = [
    "item",
    "species",
    "stage",
    "type",
    "bonus",
    "skill",
    "companion",
    "ability",
    "skin",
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

BookView = codec.Record("BookView", [
    ("book", codec.Choice(Book)),
    ("points", codec.Integer(0, 100)),
    ("points_max", codec.Integer(0, 100)),
])

AbilityView = codec.Record("AbilityView", [
    ("key", codec.Text(48)),
    ("amount_thousandths", codec.Integer(0, 9223372036854775807)),
])

CompanionView = codec.Record("CompanionView", [
    ("stamina_s", codec.Integer(0, 2147483647)),
    ("max_stamina_s", codec.Integer(0, 2147483647)),
    ("recovery_percent", codec.Integer(0, 100000)),
    ("power_thousandths", codec.Integer(0, 1000, 1000)),
    ("exhausted", codec.Flag()),
    ("hp", codec.Integer(0, 9223372036854775807)),
    ("max_hp", codec.Integer(0, 9223372036854775807)),
    ("blow_min", codec.Integer(0, 9223372036854775807)),
    ("blow_max", codec.Integer(0, 9223372036854775807)),
    ("level_max", codec.Integer(0, 1000)),
    ("unspent_points", codec.Integer(0, 1000)),
    ("reset_yang", codec.Integer(0, 1000000000000)),
    ("stance", codec.Choice(Stance)),
    ("books", codec.Repeated(BookView, 5)),
    ("abilities", codec.Repeated(AbilityView, 4)),
    ("skin", codec.Text(48)),
    ("skins", codec.Repeated(codec.Text(48), 64)),
])

PetInfo = codec.Record("PetInfo", [
    ("id", codec.Integer(0, 2147483647)),
    ("kind", codec.Choice(PetKind)),
    ("name", codec.Text(96)),
    ("species", codec.Text(48)),
    ("stage", codec.Text(48)),
    ("level", codec.Integer(0, 1000, 1)),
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
    ("companion", codec.Repeated(CompanionView, 1)),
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

HpUpdate = codec.Record("HpUpdate", [
    ("hp", codec.Integer(0, 9223372036854775807)),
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
    HpUpdate,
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
    "already_summoned": ["words"],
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
    "token_earned": [],
    "companion_joined": ["words"],
    "companion_handed_back": ["words"],
    "point_spent": ["words", "book", "count"],
    "points_reset": ["words"],
    "stance_assist": ["words"],
    "stance_passive": ["words"],
    "skin_granted": [],
    "skin_changed": ["words"],
    "exp_given": ["words", "count"],
    "points_unspent": ["words", "count"],
    "pet_defeated": ["words"],
    "stamina_gone": ["words"],
    "wrong_kind": ["words"],
    "unknown_species": ["words"],
    "no_companion": [],
    "has_companion": ["words"],
    "token_already_earned": [],
    "no_token": [],
    "too_tired": ["words", "seconds"],
    "barred_in_pvp": [],
    "no_unspent_points": ["words"],
    "no_points_spent": ["words"],
    "book_locked": ["words", "book"],
    "book_full": ["book", "count"],
    "no_such_skin": [],
    "skin_already_owned": [],
    "support_line": ["words"],
    "unknown_pet": ["words"],
    "no_such_character": ["words"],
    "owner_busy": [],
    "pet_gone": ["words"],
    "pet_not_gone": ["words"],
    "pet_in_transit": ["words"],
    "errand_unconfirmed": [],
    "lookup_failed": ["words"],
    "command_usage": ["words"],
    "value_out_of_range": ["words", "count", "count"],
    "rules_rejected": ["count", "words"],
}
