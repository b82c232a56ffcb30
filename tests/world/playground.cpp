#include "tests/world/playground.h"

#include <utility>

#include "game/standalone/gm_commands.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {
namespace {

constexpr std::int64_t kPulseMs = 1000 / kPulsesPerSecond;

}  // namespace

Order order_to(Action action, const std::string& pet, const std::string& item) {
    Order order;
    order.action = action;
    order.pet = pet;
    if (!item.empty()) order.items = {{item, 1}};
    return order;
}

Playground::Playground() : db_(shipped_rules()), world(*this, "channel-1", M2PETS_SOURCE_DIR "/quest") {
    db_.connect(world.module, link_);
    deliver();
}

Character& Playground::enter(const std::string& name, Job job) {
    SavedCharacter saved;
    saved.id = ++last_id_;
    saved.name = name;
    saved.job = job;
    saved.is_gm = true;
    saved.level = 105;
    saved.gold = kGoldMax;
    world.enter(saved);
    Character& character = world.scene.characters.at(saved.id);
    EXPECT_TRUE(Requests(world, character).pass_on({ClientMessages::encode(ClientHello())}));
    settle(character);
    return character;
}

void Playground::raise_pet(Character& owner) {
    gm(owner, "/item monkey_egg");
    Order hatch = order_to(Action::hatch, "", "monkey_egg");
    hatch.text = "Bobo";
    order(owner, hatch);
    order(owner, order_to(Action::summon, "Bobo"));
    gm(owner, "/pet level 105");
    gm(owner, "/pet stage heroic");
}

void Playground::teach(Character& owner, const std::string& skill, int level) {
    const std::string book = std::to_string(find_by(world.module.rules()->skills, &SkillRule::key, skill)->book_vnum);
    gm(owner, "/item " + book);
    order(owner, order_to(Action::use, "Bobo", book));
    Order upgrade = order_to(Action::upgrade);
    upgrade.skill = skill;
    for (int reached = 1; reached < level; ++reached) order(owner, upgrade);
    EXPECT_EQ(world.module.pets(owner.id).at(0).skills.at(0).level, level);
}

void Playground::gm(Character& character, const std::string& line) {
    EXPECT_EQ(ask(character, Chat{line}).key, "") << line;
    while (character.drill_kills_left > 0) continue_drill(world, character);
    settle(character);
}

void Playground::order(Character& character, const Order& order) {
    const Outcome outcome = world.module.order(character.id, order);
    EXPECT_TRUE(outcome.ok) << name_of(order.action) << ": " << outcome.notice.key;
    settle(character);
}

void Playground::pass_ms(std::int64_t duration_ms) {
    for (std::int64_t passed_ms = 0; passed_ms < duration_ms; passed_ms += kPulseMs) skip_ms(kPulseMs);
}

void Playground::skip_ms(std::int64_t duration_ms) {
    now_ms_ += duration_ms;
    skipped_ms_ += duration_ms - kPulseMs;
    world.pulse();
    db_.tick(kPulseMs);
    deliver();
}

Mob& Playground::monster(Vnum vnum) {
    Mob& found = *find_where(world.scene.monsters, [&](const Mob& each) { return each.breed->vnum == vnum; });
    while (found.hp == 0) skip_ms(1000);
    return found;
}

// As a Sync does, and like it without a pulse.
void Playground::settle(Character& character) {
    world.module.flush(character.id);
    deliver();
    EXPECT_TRUE(world.module.is_settled(character.id));
    world.scene.show_self(character, world.module.rules());
}

void Playground::deliver() {
    for (db_.deliver(); !marks_to_read_.empty(); db_.deliver()) {
        for (const CharacterId id : std::exchange(marks_to_read_, {})) {
            world.module.saved_marks_read(id, world.host.marks(id));
        }
    }
}

}  // namespace m2pets
