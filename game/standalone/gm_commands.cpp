#include "game/standalone/gm_commands.h"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "common/search.h"
#include "game/standalone/item_kinds.h"
#include "game/standalone/maps.h"
#include "game/standalone/parse_number.h"
#include "game/standalone/results.h"
#include "game/standalone/vitals.h"

namespace m2pets {
namespace {

constexpr std::int64_t kDrillKillsMax = 10000000;
constexpr std::int64_t kDrillKillsAtOnce = 2000;

using Words = std::vector<std::string>;
using Ran = std::optional<Result>;  // empty when the words do not fit the command's usage

std::optional<std::int64_t> count_in(const Words& words, std::int64_t count_max) {
    return words.size() < 2 ? 1 : parse_number(words[1], 1, count_max);
}

Ran set_level(World& world, Character& gm, const Words& words) {
    const auto level = parse_number(words[0], 1, kCharacterLevelMax);
    if (!level) return {};
    gm.exp = 0;
    world.set_level(gm, static_cast<std::uint16_t>(*level));
    return success("You are level " + std::to_string(*level) + ".");
}

Ran set_gold(World&, Character& gm, const Words& words) {
    const auto gold = parse_number(words[0], 0, kGoldMax);
    if (!gold) return {};
    gm.gold = *gold;
    gm.note_change();
    return success("You have " + std::to_string(*gold) + " Yang.");
}

Ran add_item(World& world, Character& gm, const Words& words) {
    const auto count = count_in(words, kInt32Max);
    if (!count) return {};
    const Rules* rules = world.module.rules();
    std::optional<Stack> pieces = item_named(words[0], rules);
    if (!pieces && rules == nullptr) return refusal("still_loading", "The pet rules have not arrived yet.");
    if (!pieces) return refusal("unknown_item", "There is no item \"" + words[0] + "\".");
    pieces->count = static_cast<std::uint32_t>(*count);
    const ItemKind kind = kind_of(*pieces, rules);
    if (!gm.bag.add(*pieces, kind.stack_max)) return refusal("bag_full", "Your bag has no room for all of that.");
    gm.note_belongings_change();
    return success("You receive " + std::to_string(*count) + " x " + kind.name + ".");
}

Ran start_drill(World&, Character& gm, const Words& words) {
    const auto exp = parse_number(words[0], 0, kExpMax);
    const auto count = count_in(words, kDrillKillsMax);
    if (!exp || !count) return {};
    if (gm.hp == 0) return refuse_dead();
    gm.drill_exp = *exp;
    gm.drill_kills_left = *count;
    return success("You kill " + std::to_string(*count) + (*count == 1 ? " monster." : " monsters."));
}

Ran die(World& world, Character& gm, const Words&) {
    if (gm.hp > 0) world.fights.die(gm);
    refill(gm);
    return success("You die, and stand up again.");
}

Ran warp(World& world, Character& gm, const Words& words) {
    const auto map_index = parse_number(words[0], 0, kInt32Max);
    if (!map_index) return {};
    return world.warp(gm, static_cast<std::uint32_t>(*map_index));
}

Ran spawn(World& world, Character& gm, const Words& words) {
    const auto count = count_in(words, kSpawnedMax);
    if (!count) return {};
    const MonsterKind* breed = world.scene.bestiary.named(words[0], world.module.rules());
    if (breed == nullptr)
        return refusal("unknown_monster", "There is no monster or tamed species \"" + words[0] + "\".");
    if (!world.fights.spawn_beside(gm, *breed, static_cast<std::size_t>(*count))) {
        return refusal("too_many_monsters",
                       "A channel holds at most " + std::to_string(kSpawnedMax) + " spawned monsters.");
    }
    return success(std::to_string(*count) + " x " + breed->name + " beside you.");
}

struct Command {
    const char* name;
    std::size_t words_min;
    std::size_t words_max;
    Ran (*run)(World&, Character&, const Words&);
    const char* usage;
};

constexpr std::array kCommands = {
    Command{"/level", 1, 1, set_level, "/level N, from 1 to 120"},
    Command{"/gold", 1, 1, set_gold, "/gold N, from 0 to 2000000000"},
    Command{"/item", 1, 2, add_item, "/item ITEM [COUNT], with a COUNT of 1 or more"},
    Command{"/kill", 1, 2, start_drill, "/kill EXP [COUNT], with EXP up to 1000000000000 and COUNT from 1 to 10000000"},
    Command{"/die", 0, 0, die, "/die"},
    Command{"/warp", 1, 1, warp, "/warp MAP"},
    Command{"/spawn", 1, 2, spawn, "/spawn MONSTER [COUNT], with a COUNT from 1 to 50"},
};

}  // namespace

Result run_gm_command(World& world, Character& gm, const std::string& line) {
    if (!gm.is_gm) return refusal("gm_only", "Only a GM may do that.");
    std::istringstream stream(line);
    std::string name;
    stream >> name >> std::ws;
    if (name == "/pet") {
        world.module.gm_command(gm.id, std::string(std::istreambuf_iterator<char>(stream), {}));
        return success();
    }
    const Command* command = find_by(kCommands, &Command::name, name);
    if (command == nullptr) return refusal("unknown_command", "There is no command " + name + ".");
    const Words words(std::istream_iterator<std::string>(stream), {});
    const bool fits = words.size() >= command->words_min && words.size() <= command->words_max;
    const Ran ran = fits ? command->run(world, gm, words) : Ran();
    return ran ? *ran : refusal("bad_arguments", std::string("Usage: ") + command->usage + ".");
}

void continue_drill(World& world, Character& gm) {
    const std::int64_t count = std::min(gm.drill_kills_left, kDrillKillsAtOnce);
    gm.drill_kills_left -= count;
    for (std::int64_t kill = 0; kill < count; ++kill) {
        world.fights.reward_exp(gm, gm.drill_exp);
        // Scripts set the owner's level with /level and rely on it, so his bar stops just short of full.
        gm.exp = std::min(gm.exp, exp_to_leave(gm.look.level) - 1);
        world.quests.kill(gm.id, kMonsters[0].vnum);
    }
}

}  // namespace m2pets
