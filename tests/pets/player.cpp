#include "tests/pets/player.h"

#include <stdexcept>
#include <utility>

#include "common/search.h"

namespace m2pets {
namespace {

struct Listener {
    Heard& heard;

    void operator()(const ServerHello&) const {}
    void operator()(const Answer& answer) const { heard.answers.push_back(answer); }
    void operator()(const Announcement& announcement) const { heard.announcements.push_back(announcement); }
    void operator()(const PetInfo& info) const { heard.pets[info.id] = info; }
    void operator()(const PetList& list) const { heard.listed = list.ids; }
    void operator()(const ExpUpdate& update) const { heard.exp_updates.push_back(update.mob_exp); }
    void operator()(const ConditionUpdate& update) const { heard.conditions.push_back(update); }
    void operator()(const Speech& speech) const { heard.speeches.push_back(speech); }
    void operator()(const HpUpdate& update) const { heard.hp_updates.push_back(update.hp); }
    void operator()(const Preview& preview) const { heard.preview = preview; }
    void operator()(const RulesChanged&) const { ++heard.rule_changes; }
    void operator()(const Catalog& part) const {
        heard.catalog.insert(heard.catalog.end(), part.entries.begin(), part.entries.end());
    }
};

void require(const std::string& answer, const std::string& wanted) {
    if (answer != wanted) throw std::runtime_error("setting up: " + answer + " instead of " + wanted);
}

template <class Thing>
Thing& existing(Thing* thing) {
    if (thing == nullptr) throw std::runtime_error("the test names something that is not there");
    return *thing;
}

Offer offer_of(const Item& item) { return {item.window, item.cell, item.vnum, item.count}; }

}  // namespace

Request request_to(Action action, PetId pet, Offers items, std::uint8_t slot, std::string text) {
    Request request;
    request.serial = 1;
    request.action = action;
    request.pet_id = pet;
    request.items = std::move(items);
    request.slot = slot;
    request.text = std::move(text);
    return request;
}

Offer pieces(Offer stack, std::uint32_t count) {
    stack.count = count;
    return stack;
}

Values tenths_of(const PetInfo& pet) {
    Values tenths;
    for (const BonusView& bonus : pet.bonuses) tenths.push_back(bonus.tenths);
    return tenths;
}

int Heard::count(const std::string& announced_key) const {
    int times = 0;
    for (const Announcement& one : announcements) times += one.notice.key == announced_key ? 1 : 0;
    return times;
}

Player::Player(Channel& channel, MemoryDb& db, CharacterId id) : channel_(&channel), db_(&db), id_(id) {
    channel.host.characters[id].yang = kStartYang;
    log_in();
}

Heard& Player::heard() {
    for (const std::string& message : std::exchange(me().inbox, {})) {
        EXPECT_TRUE(ServerMessages::dispatch(message, Listener{heard_}));
    }
    return heard_;
}

void Player::log_in() {
    serial_ = 0;
    channel_->enter(id_);
}

void Player::change_channel(Channel& next) {
    log_out();
    next.host.characters[id_] = me();
    next.host.last_item_id = channel_->host.last_item_id;
    next.host.clock_ms = channel_->host.clock_ms;
    next.host.unskipped_ms = channel_->host.unskipped_ms;
    channel_ = &next;
    log_in();
}

Offer Player::get(const std::string& item, std::uint32_t count) {
    return offer_of(channel_->host.add_item(id_, existing(channel_->module().rules()->item_named(item)).vnum, count));
}

Offer Player::gear(std::int64_t sell_yang) {
    Item& sword = channel_->host.add_item(id_, kSwordVnum);
    sword.is_equipment = true;
    sword.sell_yang = sell_yang;
    return offer_of(sword);
}

Offers Player::get_materials(const std::string& stage) {
    Offers stacks;
    for (const ItemCount& one : existing(find_by(channel_->module().rules()->stages, &Stage::key, stage)).materials) {
        stacks.push_back(get(std::to_string(one.vnum), one.count));
    }
    return stacks;
}

PetId Player::new_pet(const std::string& species, const std::string& name) {
    require(hatch(get(species + "_egg"), name), "hatched");
    return me().items.back().pet_id;
}

PetId Player::new_pet_out(const std::string& species, const std::string& name) {
    const PetId id = new_pet(species, name);
    require(summon(id), "summoned");
    return id;
}

PetId Player::new_hero_out(const std::string& species, int level) {
    const PetId id = new_pet_out(species);
    set("level", level);
    set("slots", 3);
    require(gm("stage heroic"), "done");
    return id;
}

void Player::teach(const std::string& skill, int level) {
    require(use(get(skill + "_book")), "skill_learnt");
    for (int reached = 1; reached < level; ++reached) require(gm("upgrade " + skill), "skill_upgraded");
}

void Player::set(const std::string& field, std::int64_t value) {
    require(gm(field + " " + std::to_string(value)), "done");
}

void Player::fill_bubbles() {
    const PetInfo before = out();
    set("item_exp", before.item_exp_needed);
    kill(2 * before.mob_exp_needed);
}

void Player::hand_over(const Offer& stack, Player& receiver) {
    receiver.channel_->host.give_item(receiver.id_, item(stack));
    lose(stack);
}

void Player::lose(const Offer& stack) {
    erase_where(me().items, [&](const Item& held) { return held.cell == stack.cell; });
}

std::string Player::ask(Request request) {
    const std::string before = belongings();
    heard().answers.clear();
    request.serial = ++serial_;
    EXPECT_TRUE(channel_->module().client_message(id_, ClientMessages::encode(request)));
    channel_->settle();
    if (heard().answers.size() != 1 || heard_.answers[0].serial != serial_) return "not exactly one answer";
    const Answer answer = heard_.answers[0];
    EXPECT_TRUE((answer.ok && !request.preview) || belongings() == before) << answer.notice.key << " changed something";
    return answer.notice.key;
}

std::string Player::preview(Request request) {
    request.preview = true;
    heard().preview = Preview();
    return ask(std::move(request));
}

std::string Player::order(const Order& order) {
    const std::string before = belongings();
    heard().announcements.clear();
    const Outcome outcome = channel_->module().order(id_, order);
    channel_->settle();
    const std::vector<Announcement> told = heard().announcements;
    EXPECT_TRUE((outcome.ok && !order.preview) || belongings() == before) << outcome.notice.key << " changed something";
    EXPECT_EQ(told.empty(), order.preview);
    heard_.preview = outcome.preview;
    return told.empty() ? outcome.notice.key : told.front().notice.key;
}

void Player::kill(std::int64_t exp) {
    channel_->module().owner_gained_exp(id_, exp);
    sync();
}

void Player::wait(std::int64_t seconds) {
    channel_->host.clock_ms += seconds * 1000;
    sync();
}

void Player::sync() {
    channel_->module().flush(id_);
    channel_->settle();
}

PetInfo Player::pet(PetId id) {
    heard().pets.clear();
    require(ask(request_to(Action::list)), "done");
    return heard_.pets.at(id);
}

PetInfo Player::out() {
    const std::vector<PetInfo> pets = channel_->module().pets(id_);
    return pet(existing(find_by(pets, &PetInfo::summoned, true)).id);
}

const Pet& Player::stored(PetId id) {
    sync();
    return db_->store.pets.at(id);
}

Item& Player::item(const Offer& stack) { return existing(find_by(me().items, &Item::cell, stack.cell)); }

Offer Player::holder(PetId pet) { return offer_of(existing(find_by(me().items, &Item::pet_id, pet))); }

std::uint32_t Player::count(const std::string& item) {
    const Vnum vnum = existing(channel_->module().rules()->item_named(item)).vnum;
    std::uint32_t held = 0;
    for (const Item& stack : me().items) held += stack.vnum == vnum ? stack.count : 0;
    return held;
}

std::int64_t Player::gift(const std::string& apply) {
    return me().added_points.count(apply) != 0 ? me().added_points.at(apply) : 0;
}

std::string Player::belongings() {
    sync();
    std::string bytes = std::to_string(me().yang);
    Writer writer(bytes);
    for (const Item& held : me().items) {
        for (const std::uint32_t value : {held.id, held.vnum, held.count, held.pet_id, held.pet_key}) {
            writer.varint(value);
        }
    }
    for (const PetInfo& info : channel_->module().pets(id_)) append_record(bytes, info);
    for (const auto& [id, record] : db_->store.pets) append_record(bytes, record);
    return bytes;
}

void Game::reload(const std::function<void(Rules&)>& edit) {
    edit(db.rules_on_disk);
    require(gm("reload"), "rules_reloaded");
    // Each owner is fitted to them at his next visit. That takes half a second.
    for (int i = 0; i < kPulsesPerSecond / 2; ++i) channel.module().pulse();
    channel.settle();
}

void Game::restart_everything() {
    sync();
    db.restart();
    channel.restart();
    log_in();
}

}  // namespace m2pets
