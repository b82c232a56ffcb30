// A host's monster in the rules' terms.
#pragma once

#include "common/tamed_rules.h"
#include "game/pets/host.h"

namespace m2pets {

struct Wild {
    Vnum vnum = 0;
    bool is_known = false;  // to the host
    Breed breed;
    Race race = Race::formless;
    Element element = Element::none;
    unsigned element_levels = 0;  // above the first
    BodySize size = BodySize::medium;
    Choices<Mode> modes;
    std::vector<std::uint16_t> skill_ids;

    std::int64_t stat(Stat which) const { return breed.stats[static_cast<std::size_t>(which)]; }
};

Wild study_wild(Host& host, const TamedRules& rules, Vnum vnum);

}  // namespace m2pets
