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
    "capture",
    "christen",
    "petskill",
    "dress",
    "undress",
    "talk",
    "lower_level",
    "run_away",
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
    "tamed_skill",
    "status",
    "type",
]

PetKind = [
    "growth",
    "companion",
    "tamed",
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

Hunger = [
    "very_hungry",
    "hungry",
    "neutral",
    "satisfied",
    "stuffed",
]

Devotion = [
    "awkward",
    "shy",
    "neutral",
    "cordial",
    "loyal",
]

Race = [
    "formless",
    "undead",
    "brute",
    "plant",
    "insect",
    "fish",
    "demon",
    "demi_human",
    "angel",
    "dragon",
]

Element = [
    "none",
    "earth",
    "thunder",
    "water",
    "fire",
    "air",
    "poison",
    "holy",
    "shadow",
    "ghost",
    "undead",
]

SkillRole = [
    "offensive",
    "support",
    "reaction",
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
    "tamed",
    "tamed_skill",
    "status",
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
    ("target", codec.Integer(0, 4294967295)),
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

TamedSkillView = codec.Record("TamedSkillView", [
    ("key", codec.Text(48)),
    ("role", codec.Choice(SkillRole)),
    ("is_own", codec.Flag()),
    ("level", codec.Integer(1, 255, 1)),
    ("sp", codec.Integer(0, 2147483647)),
    ("cooldown_s", codec.Integer(0, 2147483647)),
])

StatusView = codec.Record("StatusView", [
    ("key", codec.Text(48)),
    ("harmful", codec.Flag()),
    ("left_s", codec.Integer(0, 2147483647)),
])

TamedView = codec.Record("TamedView", [
    ("hp", codec.Integer(0, 9223372036854775807)),
    ("max_hp", codec.Integer(0, 9223372036854775807)),
    ("sp", codec.Integer(0, 9223372036854775807)),
    ("max_sp", codec.Integer(0, 9223372036854775807)),
    ("fullness", codec.Integer(0, 100)),
    ("loyalty", codec.Integer(0, 1000)),
    ("hunger", codec.Choice(Hunger, 2)),
    ("devotion", codec.Choice(Devotion, 2)),
    ("helps", codec.Flag()),
    ("down_s", codec.Integer(0, 2147483647)),
    ("race", codec.Choice(Race)),
    ("element", codec.Choice(Element)),
    ("blow_min", codec.Integer(0, 9223372036854775807)),
    ("blow_max", codec.Integer(0, 9223372036854775807)),
    ("defence", codec.Integer(0, 9223372036854775807)),
    ("stats", codec.Repeated(codec.Integer(0, 2147483647), 6)),
    ("attack_rate_bp", codec.Integer(0, 10000)),
    ("defence_rate_bp", codec.Integer(0, 10000)),
    ("change_rate_bp", codec.Integer(0, 10000)),
    ("skills", codec.Repeated(TamedSkillView, 4)),
    ("support_hp_percent", codec.Integer(1, 100, 100)),
    ("support_sp_percent", codec.Integer(1, 100, 100)),
    ("cure", codec.Text(48)),
    ("bonus", codec.Text(48)),
    ("loot_capacity", codec.Integer(0, 255)),
    ("statuses", codec.Repeated(StatusView, 8)),
    ("egg_vnum", codec.Integer(0, 2147483647)),
    ("food_vnum", codec.Integer(0, 2147483647)),
    ("accessory_vnum", codec.Integer(0, 2147483647)),
    ("is_dressed", codec.Flag()),
    ("is_named", codec.Flag()),
    ("monster_vnum", codec.Integer(0, 2147483647)),
    ("monster_name", codec.Text(96)),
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
    ("tamed", codec.Repeated(TamedView, 1)),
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
    ("chance_bp", codec.Integer(0, 10000)),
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

ConditionUpdate = codec.Record("ConditionUpdate", [
    ("hp", codec.Integer(0, 9223372036854775807)),
    ("sp", codec.Integer(0, 9223372036854775807)),
    ("fullness", codec.Integer(0, 100)),
    ("loyalty", codec.Integer(0, 1000)),
])

Speech = codec.Record("Speech", [
    ("vid", codec.Integer(0, 4294967295)),
    ("notice", Notice),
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
    ConditionUpdate,
    Speech,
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
    "identified": ["words", "type"],
    "boxed": ["words"],
    "unboxed": ["words"],
    "received": ["item", "count"],
    "seal_reissued": ["words"],
    "void_item_taken": [],
    "payment_completed": ["yang"],
    "rules_reloaded": [],
    "level_reached": ["words", "count"],
    "skill_fired": ["words", "skill"],
    "pet_died": ["words"],
    "exp_lost": ["words", "count"],
    "storage_unavailable": [],
    "still_loading": [],
    "busy": [],
    "cannot_be_stored": [],
    "payment_pending": [],
    "payment_failed": [],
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
    "name_too_wide": [],
    "name_bad_character": [],
    "name_bad_spaces": [],
    "name_bad_letters": [],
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
    "box_has_no_owner": ["words"],
    "pet_in_transit": ["words"],
    "errand_unconfirmed": [],
    "lookup_failed": ["words"],
    "captured": ["words", "count"],
    "capture_failed": ["words", "count"],
    "meal_enjoyed": ["words", "count"],
    "overfed": ["words", "count"],
    "skills_picked": ["words", "tamed_skill", "tamed_skill"],
    "dressed": ["words", "item"],
    "undressed": ["words", "item"],
    "level_lowered": ["words", "count"],
    "tamed_skill_fired": ["words", "tamed_skill"],
    "cured": ["words", "status"],
    "pet_down": ["words", "seconds"],
    "pet_up": ["words"],
    "pet_starving": ["words"],
    "loyalty_lost": ["words", "count"],
    "ran_away": ["words"],
    "no_monster": [],
    "monster_too_far": [],
    "monster_out_of_bounds": [],
    "monster_needed": [],
    "monster_is_anothers": [],
    "monster_untamable": ["words"],
    "wrong_lure": ["words", "item"],
    "wrong_food": ["words", "item"],
    "already_named": ["words"],
    "has_set_skills": ["words"],
    "unknown_skills": [],
    "already_dressed": ["words"],
    "not_dressed": ["words"],
    "say_sweet_greeting": ["words"],
    "say_sweet_starving": ["words"],
    "say_sweet_hungry": ["words"],
    "say_sweet_stuffed": ["words"],
    "say_sweet_wary": ["words"],
    "say_sweet_content": ["words"],
    "say_sweet_devoted": ["words"],
    "say_sweet_battle": ["words"],
    "say_sweet_defeated": ["words"],
    "say_gruff_greeting": ["words"],
    "say_gruff_starving": ["words"],
    "say_gruff_hungry": ["words"],
    "say_gruff_stuffed": ["words"],
    "say_gruff_wary": ["words"],
    "say_gruff_content": ["words"],
    "say_gruff_devoted": ["words"],
    "say_gruff_battle": ["words"],
    "say_gruff_defeated": ["words"],
    "say_proud_greeting": ["words"],
    "say_proud_starving": ["words"],
    "say_proud_hungry": ["words"],
    "say_proud_stuffed": ["words"],
    "say_proud_wary": ["words"],
    "say_proud_content": ["words"],
    "say_proud_devoted": ["words"],
    "say_proud_battle": ["words"],
    "say_proud_defeated": ["words"],
    "say_eerie_greeting": ["words"],
    "say_eerie_starving": ["words"],
    "say_eerie_hungry": ["words"],
    "say_eerie_stuffed": ["words"],
    "say_eerie_wary": ["words"],
    "say_eerie_content": ["words"],
    "say_eerie_devoted": ["words"],
    "say_eerie_battle": ["words"],
    "say_eerie_defeated": ["words"],
    "say_cheeky_greeting": ["words"],
    "say_cheeky_starving": ["words"],
    "say_cheeky_hungry": ["words"],
    "say_cheeky_stuffed": ["words"],
    "say_cheeky_wary": ["words"],
    "say_cheeky_content": ["words"],
    "say_cheeky_devoted": ["words"],
    "say_cheeky_battle": ["words"],
    "say_cheeky_defeated": ["words"],
    "command_usage": ["words"],
    "value_out_of_range": ["words", "count", "count"],
    "rules_rejected": ["count", "words"],
}
