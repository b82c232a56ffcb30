#include "game/pets/core.h"

namespace m2pets {

Moment Core::moment() const {
    Moment now;
    const std::int64_t skipped_ms = host.skipped_ms();
    now.now_ms = link.time_ms() + skipped_ms;
    now.now_s = now.now_ms / 1000;
    now.life_s = link.life_s() + skipped_ms / 1000;
    now.downtimes = &link.downtimes();
    now.is_linked = link.is_up();
    return now;
}

std::uint64_t Core::random_bits() const {
    const std::uint64_t high = host.random();
    return high << 32U | host.random();
}

Surroundings Core::surroundings(const Owner& owner) const {
    Surroundings around;
    around.owner_level = host.level(owner.id);
    around.map = rules->map(host.position(owner.id).map_index);
    around.in_pvp = host.is_in_pvp(owner.id);
    return around;
}

Situation Core::situation(const Owner& owner) const {
    Situation now;
    now.rules = rules.get();
    now.moment = moment();
    now.date_s = host.now_ms() / 1000;
    now.character = owner.id;
    now.around = surroundings(owner);
    now.yang = host.yang(owner.id);
    now.free_cells = host.free_cells(owner.id);
    now.items = host.items(owner.id);
    now.out_id = owner.out.id;
    for (Item& item : now.items) {
        if (owner.out.seal != 0 && item.id == owner.out.seal) item.is_locked = false;  // the lock is our own
    }
    for (const HeldPet& held : owner.pets) now.pets.push_back(&held.pet);
    for (const Pet& boxed : owner.boxed_pets) {
        if (find_holder(now.items, boxed, *rules) != nullptr) now.pets.push_back(&boxed);
    }
    return now;
}

}  // namespace m2pets
