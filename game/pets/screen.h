// What the player's client is sent. One that has not said hello is sent nothing.
#pragma once

#include <functional>

#include "game/pets/core.h"

namespace m2pets {

template <class Message>
void show(Core& core, const Owner& owner, const Message& message) {
    if (!owner.greeted) return;
    core.client_buffer.clear();
    core.link.log_misfit(ServerMessages::append(core.client_buffer, message));
    core.host.send_to_client(owner.id, core.client_buffer);
}

void tell(Core& core, const Owner& owner, ReplyTo reply_to, bool ok, const Notice& notice);
inline void announce(Core& core, const Owner& owner, const Notice& notice) { tell(core, owner, 0, true, notice); }

std::vector<PetInfo> describe_pets(Core& core, const Owner& owner, const std::function<bool(const Pet&)>& is_wanted);
void show_pet(Core& core, const Owner& owner, const Pet& pet);
void show_exp(Core& core, const Owner& owner, const Pet& pet);
// The list of his pets, and each of them for which `is_news` holds.
void show_pets(Core& core, const Owner& owner, const std::function<bool(PetId)>& is_news = nullptr);
void show_catalog(Core& core, const Owner& owner);

}  // namespace m2pets
