#include "tests/tamed/tamed_game.h"

#include <iterator>
#include <sstream>

#include "common/search.h"

namespace m2pets {

Breed breed_at(std::uint16_t level, std::vector<std::string> flags) {
    Breed breed;
    breed.name = "Wild Thing";
    breed.level = level;
    breed.flags = std::move(flags);
    breed.max_hp = 100 + 10 * level + level * level;
    breed.blow_min = 25 + 9 * level;
    breed.blow_max = 35 + 11 * level;
    breed.defence = 5 + 2 * level;
    breed.stats.fill(5 + level);
    breed.stats.back() = 0;
    breed.blow_every_ms = 1000;
    return breed;
}

Breed dummy(std::vector<std::string> flags) {
    Breed breed = breed_at(100, std::move(flags));
    breed.max_hp = kHugeHp;
    breed.defence = 0;
    breed.stats = {0, 0, 0, 0, 1000, 0};
    return breed;
}

Words words_of(const std::string& line) {
    std::istringstream words(line);
    return {std::istream_iterator<std::string>(words), {}};
}

Vid TamedTest::spawn(const Breed& breed, Vnum vnum) {
    const Words flags(breed.flags.begin(), breed.flags.end());
    const Vid vid = host.add_monster(breed.max_hp, flags.count("RANK_BOSS") + flags.count("RANK_KING") != 0);
    Monster& monster = host.monsters.at(vid).state;
    monster.vnum = vnum != 0 ? vnum : ++last_vnum;
    monster.defence = breed.defence;
    monster.position = me().position;
    host.breeds[monster.vnum] = breed;
    return vid;
}

Request TamedTest::capturing(Vid monster, const std::string& item, const std::string& name) {
    Request request = request_to(Action::capture, 0, {get(item)}, kAnySlot, name);
    request.target = monster;
    return request;
}

std::int64_t TamedTest::chance_bp(Vid monster, const std::string& item) {
    const Request request = capturing(monster, item);
    EXPECT_EQ(preview(request), "done");
    lose(request.items.front());
    return heard().preview.chance_bp;
}

PetId TamedTest::capture(Vid monster, const std::string& item, const std::string& name) {
    std::string answer = "capture_failed";
    while (answer == "capture_failed") answer = ask(capturing(monster, item, name));
    if (answer != "captured") throw std::runtime_error("setting up a capture: " + answer);
    return id = me().items.back().pet_id;
}

void TamedTest::start_with(const std::string& species, int level) {
    EXPECT_EQ(gm("grant " + species), "companion_joined");
    EXPECT_EQ(summon(id = me().items.back().pet_id), "summoned");
    set("level", level);
}

void TamedTest::start_with(const Breed& breed) {
    const Vid monster = spawn(breed);
    host.monsters.at(monster).state.hp = 1;
    EXPECT_EQ(summon(capture(monster)), "summoned");
}

void TamedTest::make_eager(std::uint32_t skill_percent) {
    reload([&](Rules& rules) {
        TamedRules& tamed = rules.tamed;
        tamed.help_percent_at_no_loyalty = tamed.help_percent_at_full_loyalty = kPercentMax;
        tamed.skill_chance_percent = skill_percent;
        tamed.oblivion_hunger_per_tick = 0;
        for (TamedSpecies& species : tamed.species) species.nature.hunger_per_tick = 0;
    });
}

PetInfo TamedTest::info() {
    const std::vector<PetInfo> pets = module().pets(kMe);
    const PetInfo* found = find_by(pets, &PetInfo::id, id);
    if (found == nullptr) throw std::runtime_error("he does not have that pet");
    return *found;
}

std::string TamedTest::act(Action action, const std::string& text) {
    return ask(request_to(action, id, {}, kAnySlot, text));
}

void TamedTest::afflict(const std::string& status, unsigned level, std::int64_t seconds) {
    EXPECT_TRUE(module().give_status(kMe, true, status, level, seconds)) << status;
}

std::int64_t TamedTest::wound(std::int64_t damage, Vid monster, Element element, BlowKind kind) {
    return module().pet_takes_blow(kMe, damage, element, monster, kind);
}

void TamedTest::defeat() {
    wound(kDeadly);
    play(1);
    ASSERT_GT(view().down_s, 0);
}

void TamedTest::set_on(Vid monster) {
    host.hurt(monster, kMe, host.monsters.at(monster).state.hp / 10);
    for (int hit = 0; hit < 100; ++hit) host.hurt(monster, kMe, 0);
}

std::int64_t TamedTest::lost_hp(Vid monster) {
    const Monster& state = host.monsters.at(monster).state;
    return state.max_hp - state.hp;
}

int TamedTest::uses_of(const std::string& skill) {
    int uses = 0;
    for (const Speech& speech : heard().speeches) {
        uses += speech.notice.key == "tamed_skill_fired" && speech.notice.arguments.at(1).text == skill ? 1 : 0;
    }
    return uses;
}

bool TamedTest::plays_until_it_uses(const std::string& skill, int seconds) {
    heard().speeches.clear();
    for (int pulse = 0; pulse < seconds * kPulsesPerSecond && uses_of(skill) == 0; ++pulse) {
        strikes();
        channel.pulse();
    }
    return uses_of(skill) != 0;
}

}  // namespace m2pets
