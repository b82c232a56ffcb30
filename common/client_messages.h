// What rides in the envelope between a client and the module.
#pragma once

#include <string>
#include <vector>

#include "common/action.h"
#include "common/limits.h"
#include "common/message_set.h"
#include "common/notice.h"
#include "common/pet.h"
#include "common/rules.h"
#include "common/tamed_messages.h"

namespace m2pets {

constexpr std::uint32_t kClientProtocol = 1;
constexpr std::size_t kRequestBytesMax = 288;
constexpr std::size_t kRequestTextBytesMax = 160;
constexpr std::uint8_t kAnySlot = kSkillSlotsMax;

// The first message of a connection. The module sends nothing before it.
struct ClientHello {
    std::uint32_t protocol = kClientProtocol;

    template <class S>
    void fields(S& s) {
        s.integer("protocol", protocol, 0, kInt32Max);
    }
};

// A bag cell as the client remembers it, and how many pieces it offers. The server checks all of it.
struct Offer {
    std::uint8_t window = 0;
    std::uint16_t cell = 0;
    Vnum vnum = 0;
    std::uint32_t count = 1;

    template <class S>
    void fields(S& s) {
        s.integer("window", window, 0, 255);
        s.integer("cell", cell, 0, 65535);
        s.integer("vnum", vnum, 1, kInt32Max);
        s.integer("count", count, 1, kCountMax);
    }
};

// What only a script or a GM can add to a request. It is no part of the message.
struct Terms {
    std::string what;  // adopt and grant: a species' key; grant_skin: a skin's
    std::int64_t exp = 0;
    std::int64_t level = 0;  // lower_level
    std::int64_t yang = 0;   // these two are paid with the action's own price, all or nothing
    std::vector<ItemCount> items;
    CharacterId gm = 0;  // whose command it is, for the pet's history
};

// Each request gets exactly one Answer, after everything else that it causes.
//
//   list                     PetList and a PetInfo for each pet in the bag, boxed ones too
//   catalog                  Catalog messages
//   hatch                    items: the egg; text: the name
//   summon, unbox            pet_id
//   dismiss                  nothing
//   feed, sacrifice          items, for the summoned pet
//   evolve, revive           items: the stacks to draw from, or none for the whole bag; revive: pet_id
//   upgrade                  slot; pet_id, or 0 for the summoned pet
//   use                      items: one; pet_id (not for a chest); slot for a book or Revertus; text for a scroll
//   recover                  nothing: reissues a lost seal
//   inspect                  pet_id and pet_key, from the sockets of anyone's box: a Preview with that pet
//   train, stance            text: a Book or a Stance, by name; for his companion
//   reset_points, wear_skin  for his companion; wear_skin: text is a skin's key, or empty for none
//   capture (or use)         items: a lure or necklace; target, or 0 for his selected one; text: a name, or empty.
//                            Its Preview has `chance_bp`
//   christen                 text: a tamed pet's first name, which is free; pet_id, or 0 for the summoned pet
//   petskill                 text: empty, or an offensive and a support skill's key; pet_id as above
//   undress, talk            pet_id as above; talk needs the pet to be out
//   command                  text: a GM's line after "/pet "
struct Request {
    std::uint32_t serial = 0;  // rises within a connection, so a replayed request is refused
    Action action = Action::list;
    bool preview = false;  // only say what would happen
    PetId pet_id = 0;
    std::uint32_t pet_key = 0;
    std::uint8_t slot = kAnySlot;
    std::vector<Offer> items;
    std::string text;
    std::uint32_t target = 0;
    Terms terms;

    template <class S>
    void fields(S& s) {
        s.integer("serial", serial, 1, kInt32Max);
        s.choice("action", action);
        s.flag("preview", preview);
        s.integer("pet_id", pet_id, 0, kInt32Max);
        s.integer("pet_key", pet_key, 0, kInt32Max);
        s.integer("slot", slot, 0, kAnySlot);
        s.list("items", items, kWindowCellsMax);
        s.text("text", text, kRequestTextBytesMax);
        s.integer("target", target, 0, kUint32Max);
    }
};

using ClientMessages = MessageSet<ClientHello, Request>;

// Answers the hello. A client of another protocol gets nothing further.
struct ServerHello {
    std::uint32_t protocol = kClientProtocol;

    template <class S>
    void fields(S& s) {
        s.integer("protocol", protocol, 0, kInt32Max);
    }
};

struct Answer {
    std::uint32_t serial = 0;
    bool ok = false;
    Notice notice;

    template <class S>
    void fields(S& s) {
        s.integer("serial", serial, 1, kInt32Max);
        s.flag("ok", ok);
        s.record("notice", notice);
    }
};

// Something happened that no request of this client asked for; also the outcome of a script's order.
struct Announcement {
    bool ok = true;
    Notice notice;

    template <class S>
    void fields(S& s) {
        s.flag("ok", ok);
        s.record("notice", notice);
    }
};

struct BonusView {
    std::string key;
    std::int32_t tenths = 0;

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.integer("tenths", tenths, 0, kTenthsMax);
    }
};

struct SkillView {
    std::uint8_t slot = 0;
    std::string key;
    std::uint8_t level = 1;
    std::int64_t value = 0;
    std::int64_t next_value = 0;  // 0 at the last level
    std::int64_t upgrade_yang = 0;
    std::int64_t cooldown_s = 0;
    // Values are whole numbers, so a level may add nothing. The next level that does, or 0. No part of the message.
    std::uint8_t rise_level = 0;
    std::int64_t rise_value = 0;

    template <class S>
    void fields(S& s) {
        s.integer("slot", slot, 0, kSkillSlotsMax - 1);
        s.text("key", key, kKeyBytesMax);
        s.integer("level", level, 1, kSkillLevelMax);
        s.integer("value", value, 0, kInt32Max);
        s.integer("next_value", next_value, 0, kInt32Max);
        s.integer("upgrade_yang", upgrade_yang, 0, kYangMax);
        s.integer("cooldown_s", cooldown_s, 0, kInt64Max);
    }
};

struct BookView {
    Book book = Book::stamina;
    std::uint8_t points = 0;
    std::uint8_t points_max = 0;  // 0: locked

    template <class S>
    void fields(S& s) {
        s.choice("book", book);
        s.integer("points", points, 0, kBookPointsMax);
        s.integer("points_max", points_max, 0, kBookPointsMax);
    }
};

struct AbilityView {
    std::string key;
    std::int64_t amount_thousandths = 0;  // with its points and its present power

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.integer("amount_thousandths", amount_thousandths, 0, kInt64Max);
    }
};

// Stamina falls by a second each second while it is summoned, and rises at `recovery_percent` of that while it is
// not. A client counts along; it is told again only when a block goes.
struct CompanionView {
    std::int64_t stamina_s = 0;
    std::int64_t max_stamina_s = 0;
    std::uint32_t recovery_percent = 0;
    std::uint32_t power_thousandths = 1000;
    bool exhausted = false;
    std::int64_t hp = 0;
    std::int64_t max_hp = 0;  // 0: immortal
    std::int64_t blow_min = 0;
    std::int64_t blow_max = 0;
    std::uint16_t level_max = 0;
    std::uint16_t unspent_points = 0;
    std::int64_t reset_yang = 0;
    Stance stance = Stance::assist;
    std::vector<BookView> books;
    std::vector<AbilityView> abilities;
    std::string skin;
    std::vector<std::string> skins;  // those that he has and that fit it

    template <class S>
    void fields(S& s) {
        s.integer("stamina_s", stamina_s, 0, kInt32Max);
        s.integer("max_stamina_s", max_stamina_s, 0, kInt32Max);
        s.integer("recovery_percent", recovery_percent, 0, kPercentMax);
        s.integer("power_thousandths", power_thousandths, 0, 1000);
        s.flag("exhausted", exhausted);
        s.integer("hp", hp, 0, kInt64Max);
        s.integer("max_hp", max_hp, 0, kInt64Max);
        s.integer("blow_min", blow_min, 0, kInt64Max);
        s.integer("blow_max", blow_max, 0, kInt64Max);
        s.integer("level_max", level_max, 0, kLevelMax);
        s.integer("unspent_points", unspent_points, 0, kLevelMax);
        s.integer("reset_yang", reset_yang, 0, kYangMax);
        s.choice("stance", stance);
        s.list("books", books, kBooks);
        s.list("abilities", abilities, kAbilitiesMax);
        s.text("skin", skin, kKeyBytesMax);
        s.texts("skins", skins, kSkinsMax, kKeyBytesMax);
    }
};

// All that a player may know of a pet. Socket 0 of its seal or box holds `id`. A companion has no item, stage, life,
// bonus or skill; `mob_exp` is its XP, and `mob_exp_needed` is 0 at its last level. A tamed pet has only the item, and
// an Oblivion pet's `species` is "oblivion".
struct PetInfo {
    PetId id = 0;
    PetKind kind = PetKind::growth;
    std::string name;
    std::string species;
    std::string stage;
    std::uint16_t level = 1;
    std::uint8_t type = 0;  // 0 until revealed
    std::uint8_t size = 1;
    std::uint32_t scale_thousandths = 1000;
    std::int64_t mob_exp = 0;
    std::int64_t mob_exp_needed = 0;
    std::int64_t item_exp = 0;
    std::int64_t item_exp_needed = 0;
    std::int64_t age_s = 0;
    std::int64_t life_s = 0;
    std::int64_t max_life_s = 0;
    std::int64_t box_left_s = 0;
    bool life_runs = false;  // `life_s` is running down right now
    bool dead = false;
    bool summoned = false;
    bool boxed = false;
    bool set_aside = false;   // the rules no longer know its species, stage, type, level or a skill
    bool can_evolve = false;  // but for the materials
    std::uint8_t slots = 0;
    std::vector<BonusView> bonuses;
    std::vector<SkillView> skills;
    std::vector<std::string> talents;      // skill keys; empty until revealed
    std::vector<CompanionView> companion;  // one for a companion that is not set aside
    std::vector<TamedView> tamed;          // the same for a tamed pet

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 0, kInt32Max);
        s.choice("kind", kind);
        s.text("name", name, kNameBytesMax);
        s.text("species", species, kKeyBytesMax);
        s.text("stage", stage, kKeyBytesMax);
        s.integer("level", level, 0, kLevelMax);
        s.integer("type", type, 0, kTypesMax);
        s.integer("size", size, 1, 255);
        s.integer("scale_thousandths", scale_thousandths, 0, kInt32Max);
        s.integer("mob_exp", mob_exp, 0, kExpMax);
        s.integer("mob_exp_needed", mob_exp_needed, 0, kExpMax);
        s.integer("item_exp", item_exp, 0, kExpMax);
        s.integer("item_exp_needed", item_exp_needed, 0, kExpMax);
        s.integer("age_s", age_s, 0, kInt64Max);
        s.integer("life_s", life_s, 0, kInt64Max);
        s.integer("max_life_s", max_life_s, 0, kInt64Max);
        s.integer("box_left_s", box_left_s, 0, kInt64Max);
        s.flag("life_runs", life_runs);
        s.flag("dead", dead);
        s.flag("summoned", summoned);
        s.flag("boxed", boxed);
        s.flag("set_aside", set_aside);
        s.flag("can_evolve", can_evolve);
        s.integer("slots", slots, 0, kSkillSlotsMax);
        s.list("bonuses", bonuses, kBonusesMax);
        s.list("skills", skills, kSkillSlotsMax);
        s.texts("talents", talents, 64, kKeyBytesMax);
        s.list("companion", companion, 1);
        s.list("tamed", tamed, 1);
    }
};

// The pets that the player holds; a client forgets all others.
struct PetList {
    std::vector<PetId> ids;

    template <class S>
    void fields(S& s) {
        s.integers("ids", ids, 4 * kPetsPerCharacterMax, 1, kInt32Max);
    }
};

// The summoned pet's monster EXP. One of these covers a burst of kills.
struct ExpUpdate {
    std::int64_t mob_exp = 0;

    template <class S>
    void fields(S& s) {
        s.integer("mob_exp", mob_exp, 0, kExpMax);
    }
};

// The summoned pet's HP, when it has changed.
struct HpUpdate {
    std::int64_t hp = 0;

    template <class S>
    void fields(S& s) {
        s.integer("hp", hp, 0, kInt64Max);
    }
};

struct Need {
    Vnum vnum = 0;
    std::uint32_t held = 0;
    std::uint32_t needed = 0;

    template <class S>
    void fields(S& s) {
        s.integer("vnum", vnum, 1, kInt32Max);
        s.integer("held", held, 0, kInt32Max);
        s.integer("needed", needed, 0, kInt32Max);
    }
};

// What a request would cost and do. It comes before the Answer, which says whether it would be allowed.
struct Preview {
    std::int64_t yang = 0;
    std::vector<Need> needs;
    std::int64_t gained = 0;  // seconds of life, or item EXP
    std::int64_t wasted = 0;
    std::int64_t chance_bp = 0;  // of a capture
    std::vector<PetInfo> after;  // empty when refused, or when dice decide

    template <class S>
    void fields(S& s) {
        s.integer("yang", yang, 0, kInt64Max);
        s.list("needs", needs, kMaterialsMax);
        s.integer("gained", gained, 0, kInt64Max);
        s.integer("wasted", wasted, 0, kInt64Max);
        s.integer("chance_bp", chance_bp, 0, kCertainBp);
        s.list("after", after, 1);
    }
};

M2PETS_CHOICE(CatalogTable, item, species, stage, type, bonus, skill, companion, ability, skin, tamed, tamed_skill,
              status)

struct CatalogEntry {
    CatalogTable table = CatalogTable::item;
    std::uint32_t id = 0;  // an item's vnum, a type's number, a stage's position
    std::string key;
    std::string name;
    std::string detail;  // an item's use, a skill's unit, an ability's primitive, a tamed skill's role
    Vnum vnum = 0;       // the item whose icon stands for it: a skill's book, a species' seal or egg

    template <class S>
    void fields(S& s) {
        s.choice("table", table);
        s.integer("id", id, 0, kInt32Max);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.text("detail", detail, kKeyBytesMax);
        s.integer("vnum", vnum, 0, kInt32Max);
    }
};

constexpr std::size_t kCatalogEntriesMax = 64;

// One part of the names in the rules.
struct Catalog {
    std::vector<CatalogEntry> entries;

    template <class S>
    void fields(S& s) {
        s.list("entries", entries, kCatalogEntriesMax);
    }
};

// The rules were reloaded: ask for the catalog again.
struct RulesChanged {
    template <class S>
    void fields(S&) {}
};

using ServerMessages = MessageSet<ServerHello, Answer, Announcement, PetInfo, PetList, ExpUpdate, Preview, Catalog,
                                  RulesChanged, HpUpdate, ConditionUpdate, Speech>;

}  // namespace m2pets
