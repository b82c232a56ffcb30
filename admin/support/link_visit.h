// The shell on the link, as a game process without players. So it can carry out an errand when no game is running.
#pragma once

#include <memory>

#include "common/errand.h"
#include "common/rules.h"
#include "game/pets/moment.h"
#include "runtime/config.h"

namespace m2pets::support {

class LinkVisit {
public:
    // Throws std::runtime_error unless one of the db processes serves.
    explicit LinkVisit(const Config& config);
    ~LinkVisit();

    // If the link breaks, the answer says that the outcome is not known.
    ErrandAnswer run(const Errand& errand);
    const Rules& rules() const;
    Moment moment() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace m2pets::support
