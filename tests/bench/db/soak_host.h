// A FakeHost that keeps no history, so that whatever grows in a long run is the module's.
#pragma once

#include "tests/support/fake_host.h"

namespace m2pets {

struct SoakHost : FakeHost {
    void send_to_client(CharacterId character, const std::string& message) override {
        static const char answer = ServerMessages::encode(Answer()).front();
        if (message.front() != answer) return;
        Answer decoded;
        decode_record(message.substr(1), decoded);
        on_answer(character, decoded);
    }
    void close_db_link() override { throw std::runtime_error("a module gave up its link: " + logged.back()); }

    bool strike(CharacterId owner, Vid pet, Vid monster, std::int64_t damage, Strike how) override {
        if (bodies.count(pet) != 0) bodies.at(pet).strikes.clear();
        return FakeHost::strike(owner, pet, monster, damage, how);
    }
    void move_pet(Vid pet, const Position& goal, Gait) override { bodies.at(pet).position = goal; }
    void players_near(Vid pet, std::uint32_t, std::vector<CharacterId>& found) override {
        if (bodies.count(pet) != 0) found.push_back(bodies.at(pet).owner);
    }
    void recompute_points(CharacterId character) override { module->apply_bonuses(character); }
    void add_points(CharacterId, const std::string&, std::int64_t) override {}
    void play_effect(Vid, Effect) override {}
    void play_effect_on_player(CharacterId, Effect) override {}
    void pet_event(CharacterId, PetEvent, PetId, std::int64_t) override {}

    std::function<void(CharacterId, const Answer&)> on_answer;
};

}  // namespace m2pets
