// Packets that every client knows, for which the host has no public function.
#pragma once

#include "game/metin2/tree/dialect.h"

namespace m2pets {
namespace tree {

// Trees call the field `length` or `size`, and a packet of a fixed size may have neither.
template <class Packet>
auto state_size(Packet& packet, std::size_t bytes, int) -> decltype(packet.length, void()) {
    packet.length = static_cast<WORD>(bytes);
}
template <class Packet>
auto state_size(Packet& packet, std::size_t bytes, long) -> decltype(packet.size, void()) {
    packet.size = static_cast<WORD>(bytes);
}
template <class Packet>
void state_size(Packet&, std::size_t, ...) {}

// A client takes all up to the first colon for the speaker's name, and shows the rest above him.
inline void send_speech_packet(DESC& connection, std::uint32_t speaker_vid, const std::string& line) {
    const std::string text = " : " + line + '\0';
    TPacketGCChat packet = TPacketGCChat();
    packet.header = M2PETS_TO_CLIENT(CHAT);
    packet.type = CHAT_TYPE_TALKING;
    packet.id = speaker_vid;
    state_size(packet, sizeof packet + text.size(), 0);
    const std::string bytes = std::string(reinterpret_cast<const char*>(&packet), sizeof packet) + text;
    connection.Packet(bytes.data(), static_cast<int>(bytes.size()));
}

inline void show_miss(CHARACTER& player, LPCHARACTER victim) {
    constexpr BYTE kDodged = 1 << 2;
    TPacketGCDamageInfo packet = TPacketGCDamageInfo();
    packet.header = M2PETS_TO_CLIENT(DAMAGE_INFO);
    packet.dwVID = vid_of(victim);
    packet.flag = kDodged;
    state_size(packet, sizeof packet, 0);
    if (player.GetDesc() != nullptr) player.GetDesc()->Packet(&packet, sizeof packet);
}

}  // namespace tree
}  // namespace m2pets
