// How a message travels between client and core: in an envelope packet, or in chat commands.
// docs/real-servers.md specifies both.
#pragma once

#include <string>
#include <vector>

#include "common/client_messages.h"

namespace m2pets {

// A tree's packet header: its number, and its width of 1 or 2 bytes.
struct Header {
    unsigned value;
    std::size_t bytes;
};

// The upward envelope has one size, so that a host can skip it in any phase.
constexpr std::size_t envelope_up_bytes(std::size_t header_bytes) { return header_bytes + 4 + kRequestBytesMax; }

// False if the sizes in it are wrong. Nothing past its first size is read unless that one is right.
bool open_envelope(const char* packet, std::size_t header_bytes, std::string& message);

// Empty for a message that is too large for a packet.
std::string make_envelope(Header header, const std::string& message);

M2PETS_CHOICE(Transport, none, packet, chat)

// What follows "/m2pets " in a client's chat line: a hello, or else a token.
struct PatchLine {
    bool is_hello = false;
    std::uint32_t protocol = 0;
    Transport asked = Transport::none;  // also if the hello makes no sense
    std::string token;
};

PatchLine read_patch_line(const std::string& words);

std::vector<std::string> make_chat_tokens(const std::string& message);

class ChatTokenReader {
public:
    enum class Read { message, incomplete, broken };

    Read take(const std::string& token, std::string& message);

private:
    std::string begun_;
};

// A pet's size goes to all who see it in its NPC's hair field, which client_patch/cpp/pet_actors.h reads.
std::uint16_t size_as_hair(std::uint32_t scale_thousandths);

}  // namespace m2pets
