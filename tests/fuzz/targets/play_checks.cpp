#include <sstream>

#include "common/search.h"
#include "tests/fuzz/targets/play.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/shipped_rules.h"

namespace m2pets::fuzz {
namespace {

// Longer than any lease or intent is waited for.
constexpr int kSecondsToSettleMax = 120;

void play(const std::string& bytes) {
    Input input(bytes);
    Play game(shipped_rules(), input);
    while (!input.is_spent()) {
        game.step();
        game.check_step();
    }
    game.check_end();
}

}  // namespace

void Play::check_step() {
    std::set<std::pair<PetId, std::uint32_t>> keys;
    for (who_ = 1; who_ <= kPlayers; ++who_) {
        for (const std::string& message : std::exchange(player().inbox, {})) {
            require(ServerMessages::dispatch(message, [](const auto&) {}), "a client can read what it is sent");
        }
        for (const Item& item : player().items) {
            require(item.pet_id == 0 || keys.emplace(item.pet_id, item.pet_key).second, "no two items open one pet");
        }
    }
    std::set<CharacterId> owners;
    for (Channel& each : channels) {
        for (const auto& [vid, body] : each.host.bodies) {
            require(owners.insert(body.owner).second, "a player has one pet out at most");
            require(&channels[channel_of_[body.owner]] == &each, "a pet is out only where its owner is");
        }
    }
}

// What time alone does not change.
std::string Play::pets_as_shown() {
    std::set<std::string> lines;
    for (who_ = 1; who_ <= kPlayers; ++who_) {
        for (const PetInfo& pet : module().pets(who_)) {
            if (pet.boxed) continue;
            std::ostringstream line;
            line << who_ << " has " << pet.id << ' ' << pet.name << ' ' << pet.species << ' ' << pet.stage << ' '
                 << pet.level << ' ' << pet.item_exp;
            for (const BonusView& bonus : pet.bonuses) line << ' ' << bonus.key << bonus.tenths;
            for (const SkillView& skill : pet.skills) line << ' ' << skill.key << int(skill.level);
            lines.insert(line.str());
        }
    }
    std::string shown;
    for (const std::string& line : lines) shown += line + '\n';
    return shown;
}

void Play::check_end() {
    const auto come_to_rest = [&] {
        for (who_ = 1; who_ <= kPlayers; ++who_) {
            player().can_pay = true;
            for (int seconds = 0; module().flush(who_), settle(), !module().is_settled(who_); ++seconds) {
                require(seconds < kSecondsToSettleMax, "everything settles once the faults end");
                for (Channel& each : channels) each.pulse(kPulsesPerSecond);
            }
        }
    };
    come_to_rest();
    check_step();
    for (who_ = 1; who_ <= kPlayers; ++who_) {
        std::int64_t charged = 0;
        for (const auto& [key, intent] : db.store.journal) {
            if (intent.character == who_ && intent.state == IntentState::committed) charged += intent.yang;
        }
        require(player().yang == kStartYang - charged, "a player has paid for exactly what was committed");
        const std::vector<PetInfo> pets = module().pets(who_);
        for (const Item& item : player().items) {
            const PetInfo* pet = find_by(pets, &PetInfo::id, item.pet_id);
            require(!item.is_locked || (pet != nullptr && pet->summoned), "only a summoned pet's seal stays locked");
        }
    }
    const std::string before = pets_as_shown();
    db.restart();
    for (Channel& each : channels) restart(each);
    come_to_rest();
    const std::string after = pets_as_shown();
    require(after == before, "what was settled outlives a crash of everything:\n" + before + "became\n" + after);
}

std::vector<Target> play_targets() { return {{"play", play, random_seeds}}; }

}  // namespace m2pets::fuzz
