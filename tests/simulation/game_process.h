// One channel as a process that can die, freeze or be cut off: the real Module on a GameHost.
#pragma once

#include "tests/simulation/game_host.h"
#include "tests/simulation/pet_db.h"

namespace m2pets {

class GameProcess {
public:
    GameProcess(Fate& fate, HostDb& host_db, PetDb& pet_db, std::string name);

    void step();
    void kill(std::int64_t back_at_ms);
    // `token` is let go once he is in, or never will be.
    void log_in(CharacterId character, std::shared_ptr<void> token);
    // Both ends are told, and what was on its way may be lost.
    void cut_link();
    // Nothing gets through, new connections included, and nobody is told.
    void cut_off(std::int64_t until_ms);
    // The running host does not do these when the module tells it to.
    void ignore(bool yang, Vnum to_take, Vnum to_give, std::int64_t until_ms);

    bool is_running() const { return host_ && fate_.now_ms >= frozen_until_ms; }
    bool can_reach_db() const { return is_running() && fate_.now_ms >= cut_off_until_ms_; }
    GameHost* host() { return host_.get(); }
    Module& module() { return *module_; }
    const std::string& name() const { return name_; }

    std::int64_t frozen_until_ms = 0;
    std::int64_t clock_offset_ms = 0;
    int starts = 0;

private:
    void start();
    void tend_link();
    void hang_up();

    Fate& fate_;
    HostDb& host_db_;
    PetDb& pet_db_;
    std::string name_;
    std::unique_ptr<GameHost> host_;
    std::unique_ptr<Module> module_;
    std::shared_ptr<Wire> wire_;
    std::shared_ptr<std::deque<std::function<void()>>> inbox_;  // from the host's db and SQL; a new one at each start
    std::int64_t back_at_ms_ = 0;
    std::int64_t cut_off_until_ms_ = 0;
    std::int64_t ignores_until_ms_ = 0;
    std::int64_t pulses_ = 0;
};

}  // namespace m2pets
