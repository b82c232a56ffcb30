// All owners, in rounds: each pulse visits one round, so the work is spread evenly.
#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include "game/pets/owner.h"

namespace m2pets {

constexpr int kPulsesPerVisit = 12;  // just under half a second

class Owners {
public:
    Owner* find(CharacterId id) const {
        const auto found = by_id_.find(id);
        return found != by_id_.end() ? found->second : nullptr;
    }

    Owner& find_or_add(CharacterId id) {
        Owner*& owner = by_id_[id];
        if (owner != nullptr) return *owner;
        Round& round = rounds_[added_++ % rounds_.size()];
        round.emplace_back(new Owner);
        owner = round.back().get();
        owner->id = id;
        return *owner;
    }

    // `visit` says whether the owner is to be kept.
    template <class Visit>
    void visit_round(std::int64_t pulse, Visit visit) {
        Round& round = rounds_[static_cast<std::size_t>(pulse % kPulsesPerVisit)];
        for (std::size_t i = 0; i < round.size();) {
            if (visit(*round[i])) {
                ++i;
                continue;
            }
            by_id_.erase(round[i]->id);
            round[i].swap(round.back());
            round.pop_back();
        }
    }

    // Each owner once in `period` pulses, which divides kPulsesPerVisit.
    template <class Use>
    void for_every_few(std::int64_t pulse, int period, Use use) const {
        for (auto round = static_cast<std::size_t>(pulse % period); round < rounds_.size();
             round += static_cast<std::size_t>(period)) {
            for (const std::unique_ptr<Owner>& owner : rounds_[round]) use(*owner);
        }
    }

    template <class Use>
    void for_each(Use use) const {
        for (const Round& round : rounds_) {
            for (const std::unique_ptr<Owner>& owner : round) use(*owner);
        }
    }

private:
    using Round = std::vector<std::unique_ptr<Owner>>;

    std::array<Round, kPulsesPerVisit> rounds_;
    std::unordered_map<CharacterId, Owner*> by_id_;
    std::size_t added_ = 0;
};

}  // namespace m2pets
