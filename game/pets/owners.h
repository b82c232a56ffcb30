// All owners, in rounds: each pulse visits one round, so the work is spread evenly.
#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include "game/pets/owner.h"

namespace m2pets {

constexpr int kPulsesPerVisit = 12;  // just under half a second
constexpr int kPulsesPerTurn = 4;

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
            fetch_ahead(round, i);
            if (visit(*round[i])) {
                ++i;
                continue;
            }
            by_id_.erase(round[i]->id);
            round[i].swap(round.back());
            round.pop_back();
        }
    }

    // His pet takes a turn every kPulsesPerTurn from now on, until `take_turns` is told that it has calmed down.
    void put_in_action(Owner& owner) {
        if (!owner.is_in_action) in_action_[owner.id % kPulsesPerTurn].push_back(&owner);
        owner.is_in_action = true;
    }

    // `take` says whether he stays in action. While he is, he must not be forgotten.
    template <class Take>
    void take_turns(std::int64_t pulse, Take take) {
        std::vector<Owner*>& due = in_action_[static_cast<std::size_t>(pulse % kPulsesPerTurn)];
        std::size_t kept = 0;
        for (std::size_t i = 0; i < due.size(); ++i) {
            fetch_ahead(due, i);
            Owner& owner = *due[i];
            owner.is_in_action = take(owner);
            if (owner.is_in_action) due[kept++] = &owner;
        }
        due.resize(kept);
    }

    template <class Use>
    void for_each(Use use) const {
        for (const Round& round : rounds_) {
            for (const std::unique_ptr<Owner>& owner : round) use(*owner);
        }
    }

    std::uint32_t pets_out = 0;

private:
    using Round = std::vector<std::unique_ptr<Owner>>;

    static constexpr std::size_t kOwnersAhead = 3;

    static void fetch(const void* first, const void* end) {
#ifdef __GNUC__
        constexpr std::ptrdiff_t kLineBytes = 64;
        const auto offset = static_cast<std::ptrdiff_t>(reinterpret_cast<std::uintptr_t>(first) % kLineBytes);
        for (auto at = static_cast<const char*>(first) - offset; at < end; at += kLineBytes) {
            __builtin_prefetch(at);
            __asm__ volatile("");  // or g++ drops the loop as having no effect
        }
#endif
    }

    // Thousands of owners do not fit the processor's cache, and waiting for memory would be most of a pulse.
    template <class List>
    static void fetch_ahead(const List& owners, std::size_t at) {
        if (at + 2 * kOwnersAhead >= owners.size()) return;
        const Owner& later = *owners[at + 2 * kOwnersAhead];
        fetch(&later, &later.out.fight.foes[1]);
        fetch(&later.payment.step, &later.payment.step + 1);
        fetch(&later.audit.due, &later.audit.due + 1);
        const Owner& next = *owners[at + kOwnersAhead];
        fetch(next.statuses.data(), next.statuses.data() + next.statuses.size());
        if (next.out.id == 0) return;
        const HeldPet& held = next.pets[next.out.index];
        const Pet& pet = held.pet;
        fetch(&held, &pet.clock);
        switch (next.out.kind) {
            case PetKind::growth:
                fetch(&pet.clock, &pet.companion);
                return fetch(&next.out.skills, &next.out.skills.after_failed_roll);
            case PetKind::companion:
                return fetch(&pet.companion, &pet.companion.skins);
            case PetKind::tamed:
                fetch(&pet.tamed, &pet.tamed.oblivion);
                return fetch(&next.out.mind, &next.out.mind + 1);
        }
    }

    std::array<std::vector<Owner*>, kPulsesPerTurn> in_action_;
    std::array<Round, kPulsesPerVisit> rounds_;
    std::unordered_map<CharacterId, Owner*> by_id_;
    std::size_t added_ = 0;
};

}  // namespace m2pets
