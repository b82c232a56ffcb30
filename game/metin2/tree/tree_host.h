// The module's Host on a real tree, and all that runs beside the module in one core.
#pragma once

#include <chrono>
#include <fstream>
#include <random>
#include <set>

#include "game/metin2/clients.h"
#include "game/metin2/db_socket.h"
#include "game/metin2/item_clicks.h"
#include "game/metin2/player_commands.h"
#include "game/metin2/quest_table.h"
#include "game/pets/lua/script_events.h"
// Last:
#include "game/metin2/tree/ailments.h"
#include "game/metin2/tree/bag.h"
#include "game/metin2/tree/claims.h"
#include "game/metin2/tree/item_rows.h"
#include "game/metin2/tree/marks.h"
#include "game/metin2/tree/players.h"
#include "game/metin2/tree/protos.h"
#include "game/metin2/tree/stock_packets.h"
#include "game/metin2/tree/surroundings.h"
#include "game/metin2/tree/sweep.h"
#include "game/metin2/tree/tags.h"

namespace m2pets {
namespace tree {

constexpr const char* kItemRowsFile = "m2pets-items.txt";

template <class Clock>
std::int64_t milliseconds_on() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now().time_since_epoch()).count();
}

inline Sentences load_sentences(const std::string& path) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot read TEXT_FILE " + path);
    return Sentences(file);
}

// It lives until the process ends, since the host's SQL thread and its Lua state hold pointers into it.
class TreeHost final : public Host, public ClientWire, public ScriptHost, public EventListener {
public:
    explicit TreeHost(const CoreConfig& given)
        : config(given),
          code_page(config.code_page),
          pets(*this, "channel-" + std::to_string(g_bChannel) + "-port-" + std::to_string(mother_port)),
          clients(pets, *this, Header{M2PETS_HEADER_DOWN, kHeaderBytes}, load_sentences(config.text_file), code_page),
          clicks(pets, clients),
          commands(pets, clients, *this, code_page),
          link(config, link_handlers()),
          bag(config.extra_windows),
          sweep(pets) {}

    std::int64_t now_ms() override { return milliseconds_on<std::chrono::system_clock>(); }
    std::uint32_t random() override { return dice_(); }

    void send_to_client(CharacterId id, const std::string& message) override { clients.deliver(id, message); }
    void send_to_db(const std::string& message) override { link.send(message); }
    void close_db_link() override { link.drop(); }
    void log(const std::string& line) override { log_news(line); }

    void send_packet(CharacterId id, const std::string& packet) override {
        if (LPDESC connection = connection_of(id)) connection->Packet(packet.data(), static_cast<int>(packet.size()));
    }
    void send_command(CharacterId id, const std::string& line) override { chat(id, CHAT_TYPE_COMMAND, line); }
    void send_chat(CharacterId id, const std::string& line) override { chat(id, CHAT_TYPE_INFO, line); }
    void send_speech(CharacterId id, Vid speaker, const std::string& line) override {
        if (LPDESC connection = connection_of(id)) send_speech_packet(*connection, speaker, line);
    }
    std::string item_name(Vnum vnum) override {
        const TItemTable* row = ITEM_MANAGER::instance().GetTable(vnum);
        return row != nullptr ? row->szLocaleName : "";
    }
    void hang_up(CharacterId id) override {
        log_news("player " + std::to_string(id) + " sent a malformed pet message, or too many, and is disconnected");
        if (LPDESC connection = connection_of(id)) connection->SetPhase(PHASE_CLOSE);
    }

    Module& module() override { return pets; }
    CharacterId character() override {
        // The engine's pointer outlives a logout, so it is compared, never followed.
        quest::CQuestManager& quests = quest::CQuestManager::instance();
        const CharacterId id = quests.GetCurrentPC() != nullptr ? quests.GetCurrentPC()->GetID() : 0;
        return clients.has_entered(id) && find_player(id) == quests.GetCurrentCharacterPtr() ? id : 0;
    }

    void pet_event(CharacterId id, PetEvent event, PetId pet, std::int64_t value) override {
        if (!events.add(id, ScriptEvent{event, pet, value})) warn_once("a pet event was dropped: too many are waiting");
    }
    bool can_hear(CharacterId id) override {
        return clients.has_entered(id) && find_player(id) != nullptr && !quest_player(id).IsRunning();
    }
    void raise_timer(CharacterId id, const std::string& name) override {
        quest::CQuestManager& quests = quest::CQuestManager::instance();
        quests.Timer(id, quests.LoadTimerScript(name));
    }

    Identity identity(CharacterId id) override { return identity_of(find_player(id), tags[id], code_page); }
    std::uint16_t level(CharacterId id) override {
        LPCHARACTER player = find_player(id);
        return player != nullptr ? static_cast<std::uint16_t>(player->GetLevel()) : 0;
    }
    bool is_gm(CharacterId id) override {
        LPCHARACTER player = find_player(id);
        return player != nullptr && player->GetGMLevel() >= config.gm_level;
    }
    Position position(CharacterId id) override { return position_of(find_player(id)); }
    NameVerdict judge_name(const std::string& utf8_name) override {
        std::string name = code_page.to_host(utf8_name);
        if (!code_page.can_show(utf8_name)) return NameVerdict::bad_letters;
        if (name.size() > CHARACTER_NAME_MAX_LEN) return NameVerdict::too_wide;
        name.erase(std::remove(name.begin(), name.end(), ' '), name.end());
        if (CBanwordManager::instance().CheckString(name.c_str(), name.size())) return NameVerdict::banned;
        if (!config.names_as_characters || check_name(name.c_str()) != 0) return NameVerdict::allowed;
        // Every locale takes these letters, so such a name is a monster's.
        const char* letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
        return name.find_first_not_of(letters) == std::string::npos ? NameVerdict::banned : NameVerdict::bad_letters;
    }

    std::int64_t yang(CharacterId id) override {
        LPCHARACTER player = find_player(id);
        return player != nullptr ? static_cast<std::int64_t>(player->GetGold()) : 0;
    }
    std::vector<Item> items(CharacterId id) override {
        std::vector<Item> described;
        for (LPITEM item : bag.stacks(find_player(id))) described.push_back(describe(*item));
        return described;
    }
    std::uint32_t free_cells(CharacterId id) override { return Bag::free_cells(find_player(id)); }
    bool holds_item(CharacterId id, ItemId item) override { return bag.find(find_player(id), item) != nullptr; }
    void lock_item(CharacterId id, ItemId item, bool locked) override {
        // It is unlocked wherever it has been moved to.
        LPITEM seal = locked ? bag.find(find_player(id), item) : ITEM_MANAGER::instance().Find(item);
        if (seal != nullptr) seal->Lock(locked);
    }
    // Between a warp's start and the disconnection he has no sectree, though IsWarping is false.
    bool can_pay(CharacterId id) override {
        LPCHARACTER player = find_player(id);
        return player != nullptr && player->GetSectree() != nullptr && !player->IsDead() && !player->IsStun() &&
               player->CanHandleItem() && player->GetExchange() == nullptr && db_clientdesc->IsPhase(PHASE_DBCLIENT) &&
               are_tables_fit_for_payments();
    }

    void save_items(CharacterId id, Vnum vnum) override { bag.save(find_player(id), vnum); }
    void save_mark(CharacterId id, Mark mark, std::uint32_t serial) override { save_flag(id, mark, serial); }
    void take_item(CharacterId id, ItemId item, std::uint32_t count) override {
        bag.take(find_player(id), item, count);
    }
    void give_item(CharacterId id, const Item& item) override { bag.give(find_player(id), item); }
    void save_removal(CharacterId id, ItemId item) override { Bag::save_removal(id, item); }
    void change_yang(CharacterId id, std::int64_t change) override { Bag::change_yang(find_player(id), change); }
    void save_yang(CharacterId id, std::uint32_t stamp) override {
        LPCHARACTER player = find_player(id);
        if (player == nullptr) return;
        keep_stamp(*player, players[id], config.stamp_skill_slot, stamp);
        player->SaveReal();
    }
    Marks marks(CharacterId id) override {
        Marks known = flags_in_memory(id);
        known.stamp = players[id].stamp;
        return known;
    }
    void read_saved_marks(CharacterId id) override {
        read_saved_flags(id, [this, id](const Marks& saved) { pets.saved_marks_read(id, saved); });
    }

    Vid spawn_pet(CharacterId owner, const Look& look) override {
        const Vnum vnum = row_to_show(look);
        if (is_npc_row(vnum)) return bodies.spawn(find_player(owner), vnum, look, shown_name(look));
        warn_once("pets stay unseen: " + pets_without_row(*pets.rules()));
        return 0;
    }
    void restyle_pet(Vid pet, const Look& look) override { bodies.restyle(pet, look, shown_name(look)); }
    void remove_pet(Vid pet) override { bodies.remove(pet); }
    bool locate_pet(Vid pet, Position& place) override { return bodies.locate(pet, place); }
    void move_pet(Vid pet, const Position& goal, Gait gait) override { bodies.move(pet, goal, gait); }
    void play_effect(Vid pet, Effect effect) override { play_on(bodies.find(pet), effect); }

    bool knows_bonus(const std::string& apply) override { return apply_named(apply) >= 0 || MadeUpBonuses::has(apply); }
    void recompute_points(CharacterId id) override {
        LPCHARACTER player = find_player(id);
        if (player == nullptr) return;
        measured_.clear();
        Player& kept = players[id];
        kept.made_up = MadeUpBonuses();
        kept.totals.clear();
        pets.apply_bonuses(id);
        for (const auto& gift : measured_) kept.totals[gift.first] = total_behind(*player, gift.first);
        keep_above_floors(*player, kept.gifts, measured_);
        change_gifts(*player, kept, GiftList(measured_));
    }
    std::int64_t points(CharacterId id, const std::string& name) override {
        const int apply = apply_named(name);
        if (apply < 0) return 0;
        Player& kept = players[id];
        const std::int64_t total = total_behind(*find_player(id), apply);
        kept.totals.emplace(apply, total);
        return total - amount_in(kept.gifts, apply);
    }
    void add_points(CharacterId id, const std::string& name, std::int64_t amount) override {
        const int apply = apply_named(name);
        if (apply >= 0) measured_[apply] = std::min(measured_[apply] + amount, kInt32Max);
        if (apply < 0) players[id].made_up.add(name, amount);
    }

    Health health(CharacterId id) override { return health_of_player(find_player(id)); }
    void heal(CharacterId id, std::int64_t hp) override {
        const Health state = health(id);
        const std::int64_t gain = std::min(std::min(hp, state.max_hp - state.hp), kInt32Max);
        if (gain > 0) find_player(id)->PointChange(POINT_HP, static_cast<int>(gain));
    }
    void cleanse(CharacterId id) override { cures.add_all(id); }
    bool strike(CharacterId owner, Vid pet, Vid monster, std::int64_t damage, Strike how) override {
        return strike_monster(find_player(owner), bodies.find(pet), find_body(monster),
                              static_cast<int>(std::min(damage, kInt32Max)), how);
    }

    bool is_in_pvp(CharacterId id) override {
        LPCHARACTER player = find_player(id);
        return player != nullptr && fights_players(*player);
    }
    bool examine(Vid monster, Monster& seen) override { return examine_monster(find_body(monster), seen); }
    void turn_monster(Vid monster, CharacterId owner, Vid pet) override { drawn.turn(monster, owner, pet); }
    bool may_attack(CharacterId owner, Vid monster) override {
        return tree::may_attack(find_player(owner), find_body(monster));
    }
    bool weaken(CharacterId owner, Vid monster, const std::string& apply, std::int64_t amount,
                std::int64_t duration_ms) override {
        return weaken_monster(find_player(owner), find_body(monster), apply_named(apply),
                              static_cast<int>(clamped(amount, -kInt32Max, kInt32Max)), duration_ms);
    }
    bool stun(CharacterId owner, Vid monster, std::int64_t duration_ms) override {
        return stun_monster(find_player(owner), find_body(monster), duration_ms);
    }
    void players_near(Vid pet, std::uint32_t radius, std::vector<CharacterId>& found) override {
        find_players_near(bodies.find(pet), radius, found);
    }
    void play_effect_on_player(CharacterId id, Effect effect) override { play_on(find_player(id), effect); }
    std::uint32_t collect(CharacterId owner, Vid pet, std::uint32_t radius, std::uint32_t count) override {
        LPCHARACTER player = find_player(owner);
        return player != nullptr ? collect_drops(*player, bodies.find(pet), radius, count) : 0;
    }

    Vid target(CharacterId id) override {
        LPCHARACTER player = find_player(id);
        return player != nullptr && player->GetTarget() != nullptr ? vid_of(player->GetTarget()) : 0;
    }
    bool study(Vnum vnum, Breed& breed) override { return study_monster(vnum, code_page, breed); }
    Claims claims_on(Vid monster) override { return tree::claims_on(*find_body(monster)); }
    void take_monster(Vid monster) override { remove_monster(find_body(monster)); }
    bool push(CharacterId owner, Vid pet, Vid monster, std::uint32_t distance) override {
        return push_monster(find_player(owner), bodies.find(pet), find_body(monster), distance);
    }
    void cure(CharacterId id, Ailment ailment) override { cures.add(id, ailment); }
    void spend_sp(CharacterId id, std::int64_t sp) override {
        const std::int64_t spent = std::min(sp, health(id).sp);
        if (spent > 0) find_player(id)->PointChange(POINT_SP, -static_cast<int>(spent));
    }
    void party_of(CharacterId id, std::vector<CharacterId>& found) override { find_party(find_player(id), found); }
    bool find_drop(CharacterId owner, Vid pet, std::uint32_t radius, Position& found) override {
        LPCHARACTER player = find_player(owner);
        return player != nullptr && find_nearest_drop(*player, bodies.find(pet), radius, found);
    }

    void learn_item_rows() {
        if (pets.rules() == nullptr || item_rows.learn(*pets.rules())) return;
        warn_once(std::string("cannot write ") + kItemRowsFile + " into this core's folder");
    }

    void warn_once(const std::string& line) {
        if (warned_.insert(line).second) log_trouble(line);
    }

    const CoreConfig config;
    CodePage code_page;
    Module pets;
    Clients clients;
    ItemClicks clicks;
    PlayerCommands commands;
    DbSocket link;
    Bag bag;
    Sweep sweep;
    Players players;
    Tags tags;
    Bodies bodies;
    DrawnMonsters drawn;
    Cures cures;
    ItemRows item_rows{kItemRowsFile};
    ScriptEvents events;
    std::string link_trouble = "not tried yet";  // empty while m2pets-db answers

private:
    DbSocket::Handlers link_handlers() {
        DbSocket::Handlers handlers;
        handlers.opened = [this] { pets.link_opened(); };
        handlers.message = [this](const std::string& message) {
            if (!link_trouble.empty()) log_news("linked to m2pets-db");
            link_trouble.clear();
            const bool had_rules = pets.rules() != nullptr;
            pets.link_message(message);
            if (!had_rules) learn_item_rows();
        };
        handlers.closed = [this](const std::string& cause) {
            pets.link_closed();
            if (cause == link_trouble) return;
            link_trouble = cause;
            log_trouble("m2pets-db at " + config.db_address + " port " + std::to_string(config.db_port) +
                        " is away: " + cause);
        };
        return handlers;
    }

    bool are_tables_fit_for_payments() {
        std::string fault = stamp_slot_in_use(config.stamp_skill_slot);
        if (fault.empty() && pets.rules() != nullptr) fault = goods_without_row(*pets.rules());
        if (fault.empty() && pets.rules() != nullptr) fault = keys_of_another_type(*pets.rules());
        if (!fault.empty()) warn_once("paid pet actions are refused: " + fault);
        return fault.empty();
    }

    // An imported name, or one from a core with another code page, may be longer than a packet allows.
    std::string shown_name(const Look& look) const {
        return code_page.to_host(look.name).substr(0, CHARACTER_NAME_MAX_LEN);
    }

    static LPDESC connection_of(CharacterId id) {
        LPCHARACTER player = find_player(id);
        return player != nullptr ? player->GetDesc() : nullptr;
    }

    static void chat(CharacterId id, int type, const std::string& line) {
        if (LPCHARACTER player = find_player(id)) player->ChatPacket(type, "%s", line.c_str());
    }

    std::random_device dice_;
    GiftList measured_;
    std::set<std::string> warned_;
};

}  // namespace tree
}  // namespace m2pets
