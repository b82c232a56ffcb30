#include "game/metin2/hooks.h"

#include <chrono>
#include <thread>

#include "common/texts.h"
#include "game/metin2/pacer.h"
// Last:
#include "game/metin2/tree/drops.h"
#include "game/metin2/tree/selftest.h"

namespace m2pets {
namespace tree {
namespace {

constexpr std::int64_t kDrainMs = 6000;
constexpr std::int64_t kRaisedDamageMax = kInt32Max / 200;  // the host yet doubles it and takes percentages, in 32 bits
constexpr int kDrainPauseUs = 5000;

TreeHost* host = nullptr;  // null while the module is off
HookLog hook_log;
Pacer pacer;
std::uint32_t pulses = 0;

// The packet that the host is handling. Only damage dealt meanwhile is deliberate (C10): reflection, poison, a Flame
// Spirit and a pet's own blows all come with the host's pulse.
struct Handling {
    const CHARACTER* by = nullptr;  // compared, never followed
    bool is_skill = false;
    bool is_gm_command = false;
} handling;

std::int64_t steady_ms() { return milliseconds_on<std::chrono::steady_clock>(); }

void start() {
    if (g_bAuthServer) return;
    try {
        host = new TreeHost(load_core_config("."));
        set_script_host(host);
        log_news("started");
    } catch (const std::exception& error) {
        log_trouble(std::string("pets are off on this core: ") + error.what());
    }
}

// Counts the call, and says whether the hook should go on to do its work.
bool reached(Hook hook) {
    ++hook_log[hook];
    return host != nullptr && !hook_log.is_probing;
}

void leave(CharacterId id, Player& player) {
    player.stay = Player::Stay::left;
    host->events.deliver_last(id, *host);
    host->clicks.forget(id);
    host->commands.forget(id);
    host->clients.leave(id);
    host->events.deliver_last(id, *host);  // he cannot hear what his leaving has caused
}

Player& note_player(LPCHARACTER character) {
    Player& player = host->players[character->GetPlayerID()];
    if (player.vid != vid_of(character)) {
        const Player::Stay stay = player.stay;
        player = Player();
        host->tags.erase(character->GetPlayerID());
        player.vid = vid_of(character);
        if (stay == Player::Stay::playing) host->clients.leave(character->GetPlayerID());
    }
    keep_stamp(*character, player, host->config.stamp_skill_slot);
    keep_tag(*character, host->tags[character->GetPlayerID()]);
    return player;
}

// The client can enter the game before the host's db has sent his items and flags.
bool is_loaded(LPCHARACTER character) {
    LPDESC connection = character->GetDesc();
    return connection != nullptr && (connection->IsPhase(PHASE_GAME) || connection->IsPhase(PHASE_DEAD)) &&
           character->IsItemLoaded() && quest_player(character->GetPlayerID()).IsLoaded();
}

// False once he is gone. Those who play are looked at once a second, each on his own pulse.
bool tend(CharacterId id, Player& player) {
    const bool is_playing = player.stay == Player::Stay::playing;
    if (is_playing && (pulses + id) % kPulsesPerSecond != 0) return true;
    LPCHARACTER character = find_player(id);
    if (character == nullptr) {
        hook_log.missed_a_disconnect = hook_log.missed_a_disconnect || is_playing;
        if (player.stay != Player::Stay::left) leave(id, player);
        host->tags.erase(id);
        return false;
    }
    if (is_playing) {
        keep_immunities(*character, player.gifts);
        if (notice_moved_totals(*character, player)) host->recompute_points(id);
        const std::size_t fingerprint = host->bag.fingerprint(*character);
        if (fingerprint != player.bag_fingerprint) host->pets.bag_changed(id);
        player.bag_fingerprint = fingerprint;
    }
    if (player.stay == Player::Stay::loading) {
        note_player(character);
        if (host->tags[id] == 0) give_tag(*character, player, host->tags[id], host->random());
    }
    if (player.stay == Player::Stay::loading && is_loaded(character)) {
        note_player(character).stay = Player::Stay::playing;
        host->clients.enter(id);
    }
    return true;
}

void work() {
    host->link.poll(steady_ms());
    for (int due = pacer.pulses_due(steady_ms()); due > 0; --due) {
        ++pulses;
        provide_growthpet(quest::CQuestManager::instance().GetLuaState(), host->code_page);
        for (auto entry = host->players.begin(); entry != host->players.end();) {
            entry = tend(entry->first, entry->second) ? std::next(entry) : host->players.erase(entry);
        }
        if (pulses % kPulsesPerSecond == 0) host->learn_item_rows();
        if (host->item_rows.correct()) log_trouble(host->item_rows.faults());
        host->clicks.pulse();
        host->sweep.pulse();
        host->pets.pulse();
        host->cures.pulse();
        host->drawn.pulse();
        host->events.deliver(*host);
    }
}

void run_pet_command(LPCHARACTER character, const std::string& words) {
    const CharacterId id = character->GetPlayerID();
    Clients& clients = host->clients;
    LogManager::instance().GMCommandLog(id, character->GetName(), character->GetDesc()->GetHostName(), g_bChannel,
                                        ("pet " + words).c_str());
    if (words == "selftest") return SelfTest(*host, hook_log, character).run();
    if (!clients.has_entered(id)) return clients.say(id, text::still_loading());
    if (words == "list" && host->pets.is_linked()) return clients.say_pets(id);
    host->pets.gm_command(id, host->code_page.to_utf8(words));
}

void apply_made_up_bonuses(CHARACTER& attacker, CHARACTER& victim, std::int64_t& damage, int type) {
    const auto player = host->players.find(attacker.GetPlayerID());
    if (player == host->players.end() || damage <= 0 || damage > kRaisedDamageMax) return;
    const MadeUpBonuses& bonuses = player->second.made_up;
    if (type == DAMAGE_TYPE_MAGIC) damage = bonuses.with_anti_magic(damage, victim.GetPoint(POINT_RESIST_MAGIC));
    damage = std::min(bonuses.with_earth_damage(damage, victim.GetPoint(POINT_RESIST_EARTH)), kRaisedDamageMax);
}

// False for a miss. A blow at one who is falling only ends the fall, so statuses have no say in it.
bool apply_statuses(CHARACTER& victim, LPCHARACTER attacker, std::int64_t& damage, int type) {
    if (damage <= 0 || damage > kRaisedDamageMax || is_falling(&victim)) return true;
    const BlowKind kind = kind_of_damage(type);
    LPCHARACTER player = victim.IsPC() ? &victim : attacker;
    if (victim.IsPC() && (is_prey(attacker) || kind == BlowKind::poison)) {
        const Vid monster = kind == BlowKind::poison ? 0 : vid_of(attacker);
        damage = host->pets.monster_strikes(monster, victim.GetPlayerID(), kind, damage);
    } else if (is_prey(&victim) && attacker != nullptr && attacker->IsPC()) {
        damage = host->pets.player_strikes(attacker->GetPlayerID(), vid_of(&victim), kind, damage);
    }
    damage = std::min(damage, kRaisedDamageMax);
    if (damage <= 0 && kind != BlowKind::poison) show_miss(*player, &victim);
    return damage > 0;
}

// The pet's own defences take the place of its row's.
void attack_pet(CHARACTER& monster, CHARACTER& pet, CharacterId owner) {
    monster.OnMove(true);  // starts the pause between its blows
    LPCHARACTER master = find_player(owner);
    if (master == nullptr || !battle_is_attackable(&monster, master)) return monster.SetVictim(nullptr);
    const BlowKind kind = kind_of_blow(monster);
    if (kind != BlowKind::melee) monster.FlyTarget(vid_of(&pet), pet.GetX(), pet.GetY(), M2PETS_TO_GAME(FLY_TARGETING));
    host->pets.pet_takes_blow(owner, CalcMeleeDamage(&monster, &pet, true), element_of(monster), vid_of(&monster),
                              kind);
}

// What the host would refuse is left to it, so that the player gets its usual answer.
LPITEM usable_item(LPCHARACTER character, const TItemPos& cell) {
    if (character == nullptr || !host->clients.has_entered(character->GetPlayerID())) return nullptr;
    if (!character->CanHandleItem() || character->IsStun()) return nullptr;
    LPITEM item = host->bag.own(character, character->GetItem(cell));
    return item != nullptr && !item->IsExchanging() ? item : nullptr;
}

// A stock client sends a move for the host's own equipment and materials, wherever they are dropped.
bool take_move_onto_seal(LPCHARACTER character, const char* packet) {
    const auto* cells = reinterpret_cast<const TPacketCGItemMove*>(packet);
    LPITEM item = usable_item(character, cells->Cell);
    LPITEM target = usable_item(character, cells->CellTo);
    return item != nullptr && target != nullptr &&
           host->clicks.drag(character->GetPlayerID(), describe(*item), describe(*target));
}

}  // namespace
}  // namespace tree

namespace hooks {

using tree::Hook;
using tree::host;
using tree::reached;

void pulse() {
    static const bool tried = (tree::start(), true);
    tree::handling = tree::Handling();
    if (tried && host != nullptr) tree::work();
}

// Every player has left by now. A payment under way still needs the host's db to save its marks, and SQL to show them.
void stop() {
    if (host == nullptr) return;
    db_clientdesc->FlushOutput();
    const std::int64_t deadline_ms = tree::steady_ms() + tree::kDrainMs;
    for (tree::work(); !host->pets.is_drained() && tree::steady_ms() < deadline_ms; tree::work()) {
        DBManager::instance().Process();
        std::this_thread::sleep_for(std::chrono::microseconds(tree::kDrainPauseUs));
    }
    if (host->pets.is_drained()) {
        tree::log_news("stopped, with everything saved");
    } else {
        tree::log_trouble("stopped before m2pets-db had saved everything");
    }
    set_script_host(nullptr);
    host = nullptr;
}

void register_envelope(CPacketInfo& packets) {
    reached(Hook::register_envelope);
    tree::register_packet(packets, M2PETS_HEADER_UP, static_cast<int>(envelope_up_bytes(tree::kHeaderBytes)), 0);
}

bool envelope(DESC* connection, unsigned header, const char* packet) {
    LPCHARACTER character = connection->GetCharacter();
    tree::handling = tree::Handling();
    tree::handling.by = character;
    if (header == M2PETS_TO_GAME(ITEM_MOVE)) return host != nullptr && tree::take_move_onto_seal(character, packet);
    if (header != M2PETS_HEADER_UP) return false;
    if (reached(Hook::envelope) && character != nullptr) host->clients.take_envelope(character->GetPlayerID(), packet);
    return true;
}

// The line is still in the connection's buffer. With a slash it is a command, which nobody else hears.
void chat(const char* packet, std::size_t bytes) {
    static const std::string typed = "@petskill";
    if (!reached(Hook::chat) || bytes <= sizeof(TPacketCGChat) + typed.size()) return;
    char* line = const_cast<char*>(packet) + sizeof(TPacketCGChat);
    const char after = line[typed.size()];
    if (typed.compare(0, typed.size(), line, typed.size()) == 0 && (after == ' ' || after == '\0')) line[0] = '/';
}

bool command(CHARACTER* character, const char* line_after_slash) {
    if (host == nullptr) return false;
    const CharacterId id = character->GetPlayerID();
    tree::note_player(character);
    tree::handling.is_gm_command = character->GetGMLevel() > GM_PLAYER;
    if (host->commands.run(id, host->is_gm(id), line_after_slash, tree::steady_ms())) return true;
    std::string words;
    if (!is_command(line_after_slash, "pet", words)) return false;
    tree::run_pet_command(character, words);
    return true;
}

bool item_use(CHARACTER* character, const char* packet) {
    if (!reached(Hook::item_use)) return false;
    LPITEM item = tree::usable_item(character, reinterpret_cast<const TPacketCGItemUse*>(packet)->Cell);
    return item != nullptr && host->clicks.use(character->GetPlayerID(), tree::describe(*item));
}

bool item_to_item(CHARACTER* character, const char* packet) {
    if (!reached(Hook::item_to_item)) return false;
    const auto* cells = reinterpret_cast<const TPacketCGItemUseToItem*>(packet);
    LPITEM item = tree::usable_item(character, cells->Cell);
    LPITEM target = tree::usable_item(character, cells->TargetCell);
    if (item == nullptr) return false;
    const CharacterId id = character->GetPlayerID();
    if (target != nullptr && host->clicks.drag(id, tree::describe(*item), tree::describe(*target))) return true;
    // For an item that can be dragged, a client sends this in place of every move onto another, also to join two
    // stacks.
    const Rules* rules = host->pets.rules();
    const ItemRule* rule = rules != nullptr ? rules->item(item->GetVnum()) : nullptr;
    if (rule == nullptr || !tree::is_dragged(*rule, *rules)) return false;
    if (target != nullptr) character->MoveItem(cells->Cell, cells->TargetCell, 0);
    return true;
}

void use_skill() { tree::handling.is_skill = reached(Hook::use_skill); }

// A stock client cannot aim a healing skill at an NPC, so one that reaches the owner counts too (C14).
void point_change(CHARACTER* character, int point, std::int64_t amount) {
    if (!reached(Hook::point_change) || point != POINT_HP || amount <= 0 || character->IsDead()) return;
    if (tree::is_prey(character)) return tree::hold_back_regeneration(*character, amount);
    if (!tree::handling.is_skill) return;
    host->pets.pet_healed(character->IsPC() ? character->GetPlayerID() : host->bodies.owner_of(tree::vid_of(character)),
                          amount);
}

// The host has just wiped his points, so the pet's go back on even during a selftest. A monster's are first computed
// as it is spawned, before it has a place.
void compute_points(CHARACTER* character) {
    reached(Hook::compute_points);
    if (tree::handling.is_gm_command && tree::is_prey(character) && character->GetSectree() == nullptr) {
        tree::mark_as_spare(*character);
    }
    if (host == nullptr || !character->IsPC() || character->GetPlayerID() == 0) return;
    tree::apply_points(*character, tree::note_player(character).gifts);
}

void disconnect(CHARACTER* character) {
    if (reached(Hook::disconnect)) tree::leave(character->GetPlayerID(), tree::note_player(character));
}

void give_exp(CHARACTER* character, std::int64_t exp) {
    if (reached(Hook::give_exp) && character->IsPC()) host->pets.owner_gained_exp(character->GetPlayerID(), exp);
}

bool attacks_pet(CHARACTER* attacker, CHARACTER* victim) {
    if (!reached(Hook::attacks_pet)) return host != nullptr;
    if (victim == nullptr || !attacker->IsMonster()) return false;
    if (victim->IsPC()) {
        tree::keep_immunities(*victim, tree::note_player(victim).gifts);
        return false;
    }
    const CharacterId owner = host->bodies.owner_of(tree::vid_of(victim));
    if (owner != 0) tree::attack_pet(*attacker, *victim, owner);
    return owner != 0;
}

bool weigh_damage(CHARACTER* victim, CHARACTER* attacker, std::int64_t& damage, int type) {
    if (!reached(Hook::blocks_damage) || victim->IsDead()) return false;
    if (attacker != nullptr && attacker == tree::handling.by) {
        tree::apply_made_up_bonuses(*attacker, *victim, damage, type);
    }
    if (!tree::apply_statuses(*victim, attacker, damage, type)) return true;
    return victim->IsPC() && damage > 0 && host->pets.owner_takes_damage(victim->GetPlayerID(), damage) == 0;
}

void wound(CHARACTER* victim, CHARACTER* attacker, std::int64_t hp_change) {
    if (!reached(Hook::wound) || !tree::is_prey(victim)) return;
    const CharacterId by = attacker != nullptr && attacker->IsPC() ? attacker->GetPlayerID() : 0;
    if (by != 0 && attacker == tree::handling.by) host->pets.owner_hit_monster(by, tree::vid_of(victim));
    host->pets.monster_damaged(tree::vid_of(victim), by, -hp_change);
}

void drops(CHARACTER* monster, CHARACTER* killer, std::vector<CItem*>& items) {
    if (reached(Hook::drops) && tree::is_prey(monster) && killer->IsPC())
        tree::add_drops(host->pets, *monster, *killer, items);
}

void dead(CHARACTER* character) {
    if (!reached(Hook::dead) || character->IsDead()) return;
    if (character->IsPC()) return host->pets.owner_died(character->GetPlayerID());
    tree::mark_pack_as_spare(*character);
    if (!host->pets.monster_dies(tree::vid_of(character))) tree::Rewards::withhold(*character);
}

}  // namespace hooks
}  // namespace m2pets
