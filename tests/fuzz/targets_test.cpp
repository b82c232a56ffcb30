// Runs every fuzz target without libFuzzer, so that none of them rots.
#include "tests/fuzz/targets/targets.h"

#include <gmock/gmock.h>

#include "game/pets/dice.h"
#include "tests/fuzz/targets/play.h"
#include "tests/support/shipped_rules.h"

namespace m2pets::fuzz {
namespace {

class FuzzTarget : public testing::TestWithParam<std::size_t> {};

TEST_P(FuzzTarget, KeepsItsPromisesOnItsSeedsWholeAndDamaged) {
    const Target& target = targets()[GetParam()];
    target.run("");
    Dice dice(1);
    for (std::string seed : target.seeds()) {
        target.run(seed);
        for (int i = 0; i < 3; ++i) seed.at(dice.next() % seed.size()) = static_cast<char>(dice.next());
        target.run(seed);
    }
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzTarget, testing::Range<std::size_t>(0, targets().size()),
                         [](const auto& run) { return targets()[run.param].name; });

TEST(FuzzedPlay, FindsAValidOrderForMostActions) {
    std::string bytes;
    for (Dice dice(1); bytes.size() < 10000;) bytes += static_cast<char>(dice.next());
    std::set<Action> played;
    for (Input all(bytes); !all.is_spent();) {
        Input input(all.take(1000));
        Play game(shipped_rules(), input);
        while (!input.is_spent()) game.step();
        played.merge(game.played);
    }
    std::string missed;
    for (const std::string& name : names_of(Action())) {
        Action action = Action::list;
        parse_choice(name, action);
        if (played.count(action) == 0) missed += " " + name;
    }
    EXPECT_GE(played.size(), names_of(Action()).size() * 2 / 3) << "never valid:" << missed;
}

}  // namespace
}  // namespace m2pets::fuzz
