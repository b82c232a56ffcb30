#include "game/pets/framing.h"

#include <cryptopp/base64.h>

#include <algorithm>
#include <sstream>

namespace m2pets {
namespace {

constexpr std::size_t kPacketBytesMax = 65535;
constexpr std::size_t kChunkBytes = 180;  // 240 characters, which every tree's chat carries
constexpr char kMoreFollows = '+';
constexpr char kLastChunk = '.';
constexpr std::uint32_t kSizeMark = 60000;
constexpr std::uint32_t kSizeThousandthsMax = 5000;

std::size_t read_size(const char* bytes) {
    return static_cast<unsigned char>(bytes[0]) + std::size_t(256) * static_cast<unsigned char>(bytes[1]);
}

void append_little_endian(std::string& out, std::size_t value, std::size_t bytes) {
    for (std::size_t i = 0; i < bytes; ++i) out += static_cast<char>(value >> (8 * i));
}

void append_filtered(CryptoPP::Filter&& filter, const std::string& in, std::string& out) {
    filter.Attach(new CryptoPP::StringSink(out));
    filter.PutMessageEnd(reinterpret_cast<const unsigned char*>(in.data()), in.size());
}

}  // namespace

bool open_envelope(const char* packet, std::size_t header_bytes, std::string& message) {
    const char* sizes = packet + header_bytes;
    if (read_size(sizes) != envelope_up_bytes(header_bytes) || read_size(sizes + 2) > kRequestBytesMax) return false;
    message.assign(sizes + 4, read_size(sizes + 2));
    return true;
}

std::string make_envelope(Header header, const std::string& message) {
    std::string packet;
    const std::size_t size = header.bytes + 2 + message.size();
    if (size > kPacketBytesMax) return packet;
    append_little_endian(packet, header.value, header.bytes);
    append_little_endian(packet, size, 2);
    return packet + message;
}

PatchLine read_patch_line(const std::string& words) {
    PatchLine line;
    std::istringstream reader(words);
    reader >> line.token;
    line.is_hello = line.token == "hello";
    std::string transport;
    if (line.is_hello && reader >> line.protocol >> transport) parse_choice(transport, line.asked);
    return line;
}

std::vector<std::string> make_chat_tokens(const std::string& message) {
    std::vector<std::string> tokens;
    for (std::size_t at = 0; at < message.size(); at += kChunkBytes) {
        tokens.emplace_back(1, at + kChunkBytes < message.size() ? kMoreFollows : kLastChunk);
        append_filtered(CryptoPP::Base64Encoder(nullptr, false), message.substr(at, kChunkBytes), tokens.back());
    }
    return tokens;
}

ChatTokenReader::Read ChatTokenReader::take(const std::string& token, std::string& message) {
    if (token.empty() || (token[0] != kMoreFollows && token[0] != kLastChunk)) return Read::broken;
    append_filtered(CryptoPP::Base64Decoder(), token.substr(1), begun_);
    if (begun_.size() <= kRequestBytesMax && token[0] == kMoreFollows) return Read::incomplete;
    message = std::move(begun_);
    begun_.clear();
    return message.size() <= kRequestBytesMax ? Read::message : Read::broken;
}

std::uint16_t size_as_hair(std::uint32_t scale_thousandths) {
    return static_cast<std::uint16_t>(kSizeMark + std::min(scale_thousandths, kSizeThousandthsMax));
}

}  // namespace m2pets
