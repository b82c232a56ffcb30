#include "tests/support/channel.h"

namespace m2pets {

Channel::Channel(MemoryDb& db, std::string name) : db_(db), name_(std::move(name)) {
    host.db_wire = [this](const std::string& message) { db_.receive(link_, message); };
    host.dice.seed(static_cast<unsigned char>(name_.back()));
    restart();
}

FakeCharacter& Channel::enter(CharacterId character) {
    FakeCharacter& entering = host.characters[character];
    module_->character_entered(character);
    module_->client_message(character, ClientMessages::encode(ClientHello()));
    settle();
    return entering;
}

void Channel::leave(CharacterId character) {
    module_->character_left(character);
    settle();
}

void Channel::settle() {
    db_.deliver();
    while (host.answer_mark_reads()) db_.deliver();
}

void Channel::pulse(int pulses) {
    constexpr int kPulseMs = 1000 / kPulsesPerSecond;
    for (int i = 0; i < pulses; ++i) {
        host.move_wall_clock(kPulseMs);
        module_->pulse();
        db_.tick(kPulseMs);
        settle();
    }
}

void Channel::connect() {
    db_.cut(link_);
    db_.connect(*module_, link_);
    settle();
}

void Channel::disconnect() {
    db_.cut(link_);
    module_->link_closed();
}

void Channel::restart() {
    host.bodies.clear();
    host.mark_reads.clear();
    for (auto& [id, character] : host.characters) {
        character.added_points.clear();
        for (Item& item : character.items) item.is_locked = false;
    }
    module_ = std::make_unique<Module>(host, name_);
    host.module = module_.get();
    connect();
}

}  // namespace m2pets
