#include "tests/fuzz/targets/play.h"

#include "common/search.h"
#include "game/pets/fields.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/shipped_rules.h"

namespace m2pets::fuzz {
namespace {

constexpr int kCandidatesMax = 40;

// Walks `Rules::fields`, and gathers the keys of each list.
struct KeyGatherer {
    std::map<std::string, std::vector<std::string>> keys;
    std::string table;

    void text(const std::string& name, const std::string& value, std::size_t) {
        if (name == "key") keys[table].push_back(value);
    }
    template <class Record>
    void record(const char*, Record& value) {
        value.fields(*this);
    }
    template <class Record>
    void list(const char* name, std::vector<Record>& values, std::size_t) {
        for (Record& value : values) {
            table = name;
            value.fields(*this);
        }
    }
    template <class... Any>
    void integer(Any&&...) {}
    template <class... Any>
    void integers(Any&&...) {}
    template <class... Any>
    void flag(Any&&...) {}
    template <class... Any>
    void choice(Any&&...) {}
    template <class... Any>
    void texts(Any&&...) {}
};

// Many choices from two bytes of input, so that a search does not use the input up.
Input expanded(std::uint64_t seed) {
    Dice dice(seed);
    std::string bytes(1024, '\0');
    for (char& byte : bytes) byte = static_cast<char>(dice.next());
    return Input(bytes);
}

}  // namespace

Play::Play(const Rules& rules, Input& input)
    : db(rules), channels{Channel(db, "channel-1"), Channel(db, "channel-2")}, input_(input), first_rules_(rules) {
    KeyGatherer gatherer;
    db.rules_on_disk.fields(gatherer);
    words_ = {{""}, {"Bongo", "Banned", "Émile"}, names_of(Book()), names_of(Stance())};
    for (const auto& [table, keys] : gatherer.keys) words_.push_back(keys);
    species_ = gatherer.keys["species"];
    channels[1].host.last_item_id = 1000000;
    for (who_ = 1; who_ <= kPlayers; ++who_) {
        channel().enter(who_).yang = kStartYang;
        if (rules.species.empty()) continue;
        module().gm_command(who_, "grant " + input_.pick(rules.species).key + " Bobo");
        settle();
        module().gm_command(who_, "summon Bobo");
    }
    who_ = 1;
    settle();
}

void Play::settle() {
    for (Channel& each : channels) each.settle();
}

void Play::step() {
    constexpr std::array steps = {&Play::act,  &Play::act,          &Play::act,       &Play::act,
                                  &Play::act,  &Play::act,          &Play::act,       &Play::fight,
                                  &Play::wait, &Play::set_gm_field, &Play::pass_item, &Play::change_surroundings,
                                  &Play::warp, &Play::raise_pet,    &Play::crash,     &Play::reload_rules};
    const std::uint8_t how = input_.byte();
    who_ = how % 4 == 3 ? 2 : 1;
    (this->*input_.pick(steps))();
    if (how < 200) return settle();
    for (int hops = how / 4 % 4; hops > 0; --hops) db.step();
}

void Play::supply(Vnum vnum, std::uint32_t count) {
    if (channel().host.free_cells(who_) > 1) channel().host.add_item(who_, vnum, count);
}

// Puts into the bag what the order offers, unless that is a pet's seal or token.
Order Play::candidate(Action action, Input& dice) {
    const Rules& rules = *module().rules();
    Order order;
    order.action = action;
    const std::vector<PetInfo> pets = module().pets(who_);
    if (!pets.empty() && !dice.one_in(4)) order.pet = "#" + std::to_string(dice.pick(pets).id);
    order.text = dice.pick(dice.pick(words_));
    if (dice.one_in(2)) order.text = "Bongo";
    order.terms.what = dice.pick(dice.pick(words_));
    order.terms.exp = dice.number(1, kExpMax);
    order.terms.level = dice.number(1, kLevelMax);
    if (dice.one_in(2)) order.skill = std::to_string(1 + dice.below(2));

    const auto use = static_cast<ItemUse>(dice.below(names_of(ItemUse()).size()));
    std::vector<const ItemRule*> items;
    for (const ItemRule& item : rules.items) {
        if (item.use == use) items.push_back(&item);
    }
    if (items.empty() || dice.one_in(4)) {
        for (const ItemCount& material : dice.pick(rules.stages).materials) supply(material.vnum, material.count);
    } else if (use == ItemUse::seal && !pets.empty()) {
        order.items = {{"#" + std::to_string(dice.pick(pets).id), 1}};
    } else {
        const ItemRule& item = *dice.pick(items);
        if (const auto* kin = find_by(rules.tamed.species, &TamedSpecies::lure_vnum, item.vnum))
            meet_monster(dice, kin);
        if (use != ItemUse::token) supply(item.vnum, dice.one_in(2) ? 1 : item.stack_max);
        if (!dice.one_in(6)) order.items = {{item.key, 1}};
    }
    return order;
}

void Play::act() {
    const auto action = static_cast<Action>(input_.below(names_of(Action()).size()));
    Input dice = expanded(input_.bits(2));
    if (module().rules() == nullptr) return;
    meet_monster(dice, nullptr);
    Order order;
    bool is_valid = false;
    for (int tries = 0; tries < kCandidatesMax && !is_valid; ++tries) {
        const ItemId last_owned = channel().host.last_item_id;
        order = candidate(action, dice);
        order.preview = true;
        const std::size_t stacks = player().items.size();
        const std::int64_t yang = player().yang;
        is_valid = module().order(who_, order).ok;
        require(player().yang == yang && player().items.size() == stacks, "a preview changes nothing");
        const auto was_supplied = [&](const Item& item) {
            return item.id > last_owned && item.id <= channel().host.last_item_id;
        };
        if (!is_valid) erase_where(player().items, was_supplied);
    }
    order.preview = false;
    if (is_valid) played.insert(action);
    if (is_for_scripts(action) || dice.one_in(2)) {
        module().order(who_, order);
    } else {
        send_as_client(order);
    }
}

void Play::send_as_client(const Order& order) {
    Request request;
    request.serial = ++last_serial_;
    request.action = order.action;
    request.text = order.text;
    if (!order.pet.empty()) request.pet_id = static_cast<PetId>(std::stoul(order.pet.substr(1)));
    if (!order.skill.empty()) request.slot = static_cast<std::uint8_t>(std::stoi(order.skill) - 1);
    for (const Wanted& wanted : order.items) {
        const ItemRule* rule = module().rules()->item_named(wanted.what);
        const Item* item = find_where(player().items, [&](const Item& one) {
            return rule != nullptr ? one.vnum == rule->vnum : "#" + std::to_string(one.pet_id) == wanted.what;
        });
        if (item != nullptr) request.items.push_back({item->window, item->cell, item->vnum, wanted.count});
    }
    Scrambler slips(input_, 8);
    if (input_.one_in(8)) request.fields(slips);
    require(module().client_message(who_, ClientMessages::encode(request)), "a well-formed request is taken");
}

// A short cut to late play: any species, out, and ripe for one of the stages.
void Play::raise_pet() {
    const auto gm = [&](const std::string& line) {
        module().gm_command(who_, line);
        settle();
    };
    const std::string name = "Pet" + std::to_string(++last_serial_);
    gm("grant " + input_.pick(species_) + " " + name);
    gm("summon " + name);
    const std::vector<Stage>& stages = first_rules_.stages;
    const std::size_t stage = input_.below(stages.size());
    const unsigned level = stages[std::min(stage + 1, stages.size() - 1)].at_level;
    const LevelCost& cost = first_rules_.levels[level - 1];
    for (const std::string& line : {std::string("level 3"), "stage " + stages[stage].key,
                                    "level " + std::to_string(level), "mob_exp " + std::to_string(cost.mob_exp),
                                    "item_exp " + std::to_string(cost.item_exp / (1 + input_.below(2))),
                                    "age_s " + std::to_string(input_.byte() * kDayS)}) {
        gm(line);
    }
}

void Play::set_gm_field() {
    static const std::vector<std::string> fields = names_of(Field());
    const std::string& field = input_.pick(fields);
    const Stage& stage = input_.pick(first_rules_.stages);
    const std::array values = {stage.key, std::to_string(stage.at_level), std::to_string(input_.number(0, kExpMax))};
    module().gm_command(who_, field + " " + input_.pick(values));
}

// Beside him, and selected. It is the wild kin of a tamed species, or else of any breed.
Vid Play::meet_monster(Input& dice, const TamedSpecies* kin) {
    FakeHost& host = channel().host;
    const Vid vid = player().target = host.add_monster(dice.number(1, 100000) * 1000, dice.one_in(4));
    Monster& monster = host.monsters.at(vid).state;
    monster.position = player().position;
    monster.vnum = kin != nullptr && !kin->wild_vnums.empty() ? dice.pick(kin->wild_vnums) : 1 + dice.byte();
    if (host.breeds.count(monster.vnum) != 0) return vid;
    Breed& breed = host.breeds[monster.vnum];
    breed.name = dice.pick(dice.pick(words_));
    breed.level = dice.byte();
    breed.max_hp = monster.max_hp;
    breed.blow_max = dice.number(0, kInt32Max);
    breed.blow_min = breed.blow_max / 2;
    breed.defence = dice.number(0, 65535);
    for (std::int32_t& stat : breed.stats) stat = dice.byte();
    for (std::uint8_t& percent : breed.inflicts_percent) percent = dice.byte() % 101;
    const auto& traits = first_rules_.tamed.host_traits;
    for (std::size_t i = traits.empty() ? 0 : dice.below(4); i > 0; --i) breed.flags.push_back(dice.pick(traits).flag);
    return vid;
}

void Play::fight() {
    FakeHost& host = channel().host;
    const Vid monster = meet_monster(input_, nullptr);
    const auto is_alive = [&] { return host.monsters.count(monster) != 0 && host.monsters.at(monster).state.hp > 0; };
    for (std::size_t blows = 1 + input_.below(3); blows > 0 && is_alive(); --blows) {
        const auto kind = static_cast<BlowKind>(input_.below(names_of(BlowKind()).size()));
        const std::int64_t damage = module().monster_strikes(monster, who_, kind, input_.number(0, kInt32Max));
        const std::int64_t taken = module().owner_takes_damage(who_, damage);
        require(taken >= 0 && taken <= damage, "a pet never adds to its owner's damage");
        player().health.hp = std::max<std::int64_t>(1, player().health.hp - taken);
        module().pet_takes_blow(who_, damage, static_cast<Element>(input_.below(kElements)), monster, kind);
        if (is_alive()) host.hurt(monster, who_, module().player_strikes(who_, monster, kind, input_.byte() * 300));
        channel().pulse(8);
    }
    module().owner_gained_exp(who_, input_.number(0, kInt64Max));
    if (input_.one_in(8)) module().owner_died(who_);
}

void Play::wait() {
    constexpr std::array<std::int64_t, 6> skips_s = {0, 60, 3600, kDayS, 40 * kDayS, -3600};
    const std::int64_t skip_s = input_.pick(skips_s);
    const auto pulses = static_cast<int>(input_.below(40));
    for (Channel& each : channels) each.host.clock_ms += skip_s * 1000;
    for (Channel& each : channels) each.pulse(pulses);
}

void Play::change_surroundings() {
    FakeCharacter& one = player();
    one.level = input_.one_in(4) ? 1 + input_.byte() : 120;
    one.can_pay = !input_.one_in(8);
    one.in_pvp = input_.one_in(8);
    one.health.has_bad_status = input_.one_in(2);
    one.position.x = input_.byte() * 30;
    const std::vector<MapRule>& maps = first_rules_.maps;
    one.position.map_index = !maps.empty() && input_.one_in(4) ? input_.pick(maps).map_index : 1;
}

// Real hosts bar seals from trade, but a GM or an add-on can move or destroy anything.
void Play::pass_item() {
    std::vector<Item>& bag = player().items;
    if (bag.empty()) return;
    const Item* holder = find_where(bag, [&](const Item& item) { return item.pet_id != 0 && input_.one_in(2); });
    const Item item = holder != nullptr ? *holder : bag.back();
    if (item.is_locked) return;
    erase_where(bag, [&](const Item& one) { return one.id == item.id; });
    who_ = who_ % kPlayers + 1;
    if (!input_.one_in(4) && channel().host.free_cells(who_) > 1) channel().host.give_item(who_, item);
}

void Play::warp() {
    module().character_left(who_);
    FakeCharacter traveller = player();
    for (Item& item : traveller.items) item.is_locked = false;
    channel_of_[who_] = input_.below(channels.size());
    channel().host.characters[who_] = traveller;
    channel().enter(who_);
}

void Play::restart(Channel& crashed) {
    crashed.restart();
    for (const auto& [id, index] : channel_of_) {
        if (&channels[index] == &crashed) crashed.enter(id);
    }
}

void Play::crash() {
    switch (input_.below(3)) {
        case 0:
            return restart(channel());
        case 1:
            channel().disconnect();
            if (input_.one_in(2)) fight();
            return channel().connect();
        default:
            db.restart();
            for (Channel& each : channels) each.connect();
    }
}

void Play::reload_rules() {
    db.rules_on_disk = input_.one_in(2) ? shipped_rules("examples/extended") : first_rules_;
    module().gm_command(who_, "reload");
}

}  // namespace m2pets::fuzz
