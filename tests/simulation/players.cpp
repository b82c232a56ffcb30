#include "tests/simulation/players.h"

#include "common/search.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {
namespace {

struct Wish {
    Action action;
    Vnum item;  // 0 for none
    std::uint32_t weight;
};

const std::vector<Wish> kWishes = {
    {Action::hatch, kEgg, 3}, {Action::summon, 0, 5},         {Action::dismiss, 0, 1}, {Action::feed, kSnack, 1},
    {Action::feed, kSeal, 1}, {Action::sacrifice, kTreat, 4}, {Action::evolve, 0, 6},  {Action::use, kBook, 3},
    {Action::upgrade, 0, 5},  {Action::use, kBox, 3},         {Action::unbox, 0, 5},   {Action::use, kChest, 1},
    {Action::use, kSnack, 1}, {Action::list, 0, 3},           {Action::recover, 0, 1}, {Action::buy, kSnack, 1}};

const std::vector<Vnum> kLoot = {kEgg, kBox, kBook, kMaterial, kTreat, kSnack, kChest};

}  // namespace

Players::Players(World& world, Auditor& auditor) : world_(world), fate_(world.fate), auditor_(auditor) {
    for (CharacterId id = 1; id <= kPlayers; ++id) {
        players_.emplace_back().id = id;
        if (are_rich_) world_.host_db.players[id].yang = 2 * kRichYang;
    }
}

void Players::log_in(Player& player) {
    GameProcess& game = fate_.any_of(world_.games);
    if (!player.on_his_way.expired() || !game.is_running() || !world_.host_db.is_up()) return;
    const auto token = std::make_shared<int>();
    player.on_his_way = token;
    player.last_packet.clear();
    game.log_in(player.id, token);
}

void Players::log_out(Player& player, GameProcess& game) {
    fate_.note("player ", player.id, " leaves ", game.name());
    const auto token = std::make_shared<int>();
    player.on_his_way = token;
    game.host()->leave(player.id, token);
    // Mostly a warp, now and then a break, and rarely for good.
    player.back_at_ms = fate_.in_ms(0, fate_.one_in(200) ? 100000000 : fate_.one_in(5) ? 60000 : 0);
}

void Players::read_answers(const Player& player, GameHost& host) {
    std::vector<std::string>& inbox = host.characters.at(player.id).inbox;
    for (const std::string& bytes : inbox) {
        const bool readable = ServerMessages::dispatch(bytes, [&](const auto& message) {
            using Message = std::decay_t<decltype(message)>;
            if constexpr (std::is_same_v<Message, Answer> || std::is_same_v<Message, Announcement>) {
                fate_.note("player ", player.id, " is told ", message.notice.key);
                if (message.ok || message.notice.key == "payment_failed")
                    auditor_.player_was_told(player.id, message.notice.key);
            }
        });
        if (!readable) throw Violation("a client was sent what it cannot read");
    }
    inbox.clear();
}

void Players::hunt(const Player& player, GameProcess& game) {
    GameHost& host = *game.host();
    std::optional<Pet> summoned;
    game.module().pets(player.id, [&](const Pet& pet) {
        if (pet.summoned) summoned = pet;
        return false;
    });
    const auto is_his = [&](const auto& body) { return body.second.owner == player.id; };
    if (!summoned || std::none_of(host.bodies.begin(), host.bodies.end(), is_his)) return;
    const std::int64_t exp = 10 * fate_.dice.between(1, 20);
    auditor_.owner_hunts(game, *summoned, exp);
    game.module().owner_gained_exp(player.id, exp);
    if (summoned->kind == PetKind::companion) fight_beside_companion(player, game);
}

void Players::ask(Player& player, GameProcess& game) {
    const Wish& wish = kWishes[fate_.dice.pick(kWishes, [](const Wish& one) { return one.weight; })];
    if (wish.action == Action::buy) {
        game.module().order(player.id, {Action::buy, false, "", {{std::to_string(wish.item), 3}}, "", ""});
        return;
    }
    std::vector<Item> offers;
    std::vector<PetId> pets;
    for (const Item& item : game.host()->characters.at(player.id).items) {
        if (item.vnum == wish.item) offers.push_back(item);
        if (item.pet_id != 0 && (wish.action != Action::unbox || item.vnum == kBox)) pets.push_back(item.pet_id);
    }
    if (wish.item != 0 && offers.empty()) return;
    Request request;
    request.action = wish.action;
    request.pet_id = pets.empty() ? 0 : fate_.any_of(pets);
    request.slot = 0;
    if (wish.action == Action::hatch) request.text = "Pet-" + std::to_string(++hatched_);
    if (wish.item != 0) {
        const Item& item = fate_.any_of(offers);
        request.items.push_back({item.window, item.cell, item.vnum, 1});
    }
    send(player, game, request);
}

void Players::send(Player& player, GameProcess& game, Request request) {
    request.serial = ++player.last_serial;
    fate_.note("player ", player.id, " asks to ", name_of(request.action), " (item ",
               request.items.empty() ? 0 : request.items[0].vnum, ", pet ", request.pet_id, ")");
    player.last_packet = ClientMessages::encode(request);
    if (!game.module().client_message(player.id, player.last_packet)) throw Violation("a good request was dropped");
}

// A trade, or a sale through any kind of shop.
void Players::hand_over(Player& player, GameHost& host, const Item& item, bool leave_a_copy) {
    const CharacterId taker = fate_.any_of(players_).id;
    GameProcess* there = world_.game_of(taker);
    if (there == nullptr || !there->is_running() || there->host()->free_cells(taker) == 0) return;
    fate_.note("player ", player.id, leave_a_copy ? " copies item " : " hands item ", item.vnum, " (pet ", item.pet_id,
               ") to player ", taker);
    const std::uint32_t issue = host.issue_of(item.id);
    if (!leave_a_copy) host.remove_from_bag(player.id, item.id);
    there->host()->put_in_bag(taker, item, issue);
    if (!leave_a_copy && item.vnum == kBox && item.pet_id != 0) auditor_.box_changed_hands(item, *there, taker);
    if (!leave_a_copy || item.vnum != kBox) return;
    for (Player* racer : {&player, &players_[taker - 1]}) {
        racer->race_for = item.pet_id;
        racer->race_at_ms = fate_.now_ms + kSecondMs;
    }
}

void Players::meddle(Player& player, GameProcess& game) {
    GameHost& host = *game.host();
    std::vector<Item>& bag = host.characters.at(player.id).items;
    if (bag.empty()) return;
    const Item item = fate_.any_of(bag);
    const bool is_filled_box = item.vnum == kBox && item.pet_id != 0;
    const bool is_bound = is_seal(item.vnum) || item.vnum == kToken;
    const bool is_clutter = host.free_cells(player.id) < 6 && !item.is_locked && !is_filled_box;
    if (item.pet_id != 0 && fate_.one_in(6)) {
        hand_over(player, host, item, true);
    } else if (is_clutter || (is_bound && fate_.one_in(item.vnum == kToken ? 3 : 20))) {
        fate_.note("player ", player.id, " loses item ", item.vnum, " (pet ", item.pet_id, ")");
        host.remove_from_bag(player.id, item.id);
    } else if (!is_bound && !item.is_locked && (is_filled_box || fate_.one_in(3))) {
        hand_over(player, host, item, false);
    } else if (!item.is_locked && host.free_cells(player.id) > 0) {
        host.move_in_bag(player.id, item.id);
    }
}

void Players::loot(const Player& player, GameHost& host) {
    Item found;
    found.vnum = fate_.any_of(kLoot);
    found.count =
        static_cast<std::uint32_t>(fate_.dice.between(1, std::min(6U, small_rules().item(found.vnum)->stack_max)));
    const std::vector<Item>& bag = host.characters.at(player.id).items;
    const auto is_alike = [&](const Item& item) { return item.vnum == found.vnum && item.pet_id == 0; };
    if (host.free_cells(player.id) > 0 && std::count_if(bag.begin(), bag.end(), is_alike) < 2) {
        host.put_in_bag(player.id, found);
    }
}

void Players::act(Player& player, GameProcess& game) {
    GameHost& host = *game.host();
    FakeCharacter& character = host.characters.at(player.id);
    if (tames_ && fate_.one_in(6)) return tend_tamed(player, game);
    const std::int64_t roll = fate_.dice.between(0, 99);
    if (roll < 1) return run_errand(player, game);
    if (roll < 27) return hunt(player, game);
    if (roll < 40) return tend_companion(player, game);
    if (roll < 70) return ask(player, game);
    if (roll < 82) return meddle(player, game);
    if (roll < 92) return loot(player, host);
    if (roll < 95) {
        character.yang = !are_rich_ && fate_.one_in(5) ? 0 : character.yang + 5000000;
    } else if (roll < 96) {
        host.autosave(player.id);
    } else if (roll < 97) {
        if (!player.last_packet.empty()) game.module().client_message(player.id, player.last_packet);
    } else if (roll < 99) {
        log_out(player, game);
    } else if (!host.bodies.empty() && fate_.one_in(4)) {
        host.bodies.erase(host.bodies.begin());  // a map purge
    }
}

// Two who hold copies of one box look into them, and then open them in the same pulse.
void Players::race(Player& player, GameProcess& game) {
    const std::int64_t left_ms = player.race_at_ms - fate_.now_ms;
    if (left_ms != 0 && left_ms != 20 * kStepMs) return;
    Request request;
    request.action = left_ms == 0 ? Action::unbox : Action::list;
    request.pet_id = player.race_for;
    send(player, game, request);
}

void Players::play() {
    for (Player& player : players_) {
        GameProcess* game = world_.game_of(player.id);
        if (game == nullptr) {
            if (fate_.now_ms >= player.back_at_ms) log_in(player);
        } else if (game->is_running()) {
            read_answers(player, *game->host());
            race(player, *game);
            if (fate_.one_in(6)) act(player, *game);
        }
    }
}

void Players::log_in_all() {
    for (Player& player : players_) {
        if (world_.game_of(player.id) == nullptr) log_in(player);
    }
}

void Players::log_out_all() {
    for (Player& player : players_) {
        GameProcess* game = world_.game_of(player.id);
        if (game != nullptr && game->is_running()) log_out(player, *game);
    }
}

bool Players::is_anyone_about() const {
    return std::any_of(players_.begin(), players_.end(), [&](const Player& player) {
        return !player.on_his_way.expired() || world_.game_of(player.id) != nullptr;
    });
}

bool Players::are_all_settled() const {
    return std::all_of(players_.begin(), players_.end(), [&](const Player& player) {
        GameProcess* game = world_.game_of(player.id);
        return game != nullptr && game->module().is_settled(player.id);
    });
}

}  // namespace m2pets
