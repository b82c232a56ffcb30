#include "common/secure_stream.h"

#include <cryptopp/aes.h>
#include <cryptopp/gcm.h>
#include <cryptopp/hkdf.h>
#include <cryptopp/sha.h>

#include <array>
#include <cstdint>

namespace m2pets {
namespace {

constexpr std::size_t kSizeBytes = 4;
constexpr std::size_t kTagBytes = 16;
constexpr std::size_t kKeyBytes = 32;
constexpr int kNonceBytes = 12;

using Nonce = std::array<unsigned char, kNonceBytes>;

const unsigned char* bytes_of(const std::string& text) { return reinterpret_cast<const unsigned char*>(text.data()); }
unsigned char* bytes_of(std::string& text) { return reinterpret_cast<unsigned char*>(&text[0]); }

void put_little_endian(std::uint64_t value, unsigned char* out, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) out[i] = static_cast<unsigned char>(value >> (8 * i));
}

Nonce nonce_of(std::uint64_t frame_count) {
    Nonce nonce = {};
    put_little_endian(frame_count, nonce.data(), sizeof frame_count);
    return nonce;
}

}  // namespace

constexpr std::size_t SecureStream::kGreetingBytes;
constexpr std::size_t SecureStream::kFirstMessageBytesMax;

struct SecureStream::State {
    Side side = Side::caller;
    std::string secret;
    std::string greeting;
    std::size_t message_bytes_max = 0;
    std::string inbox;
    std::size_t inbox_read = 0;
    bool open = false;
    bool broken = false;
    std::uint64_t frames_sent = 0;
    std::uint64_t frames_read = 0;
    CryptoPP::GCM<CryptoPP::AES>::Encryption sealer;
    CryptoPP::GCM<CryptoPP::AES>::Decryption opener;

    void derive_keys(const std::string& peer_greeting) {
        const bool calling = side == Side::caller;
        const std::string salt = calling ? greeting + peer_greeting : peer_greeting + greeting;
        const std::string info = "m2pets stream 1";
        CryptoPP::SecByteBlock keys(2 * kKeyBytes);
        CryptoPP::HKDF<CryptoPP::SHA256>().DeriveKey(keys, keys.size(), bytes_of(secret), secret.size(), bytes_of(salt),
                                                     salt.size(), bytes_of(info), info.size());
        const Nonce first = nonce_of(0);
        sealer.SetKeyWithIV(keys.data() + (calling ? 0 : kKeyBytes), kKeyBytes, first.data(), first.size());
        opener.SetKeyWithIV(keys.data() + (calling ? kKeyBytes : 0), kKeyBytes, first.data(), first.size());
        open = true;
    }
};

SecureStream::SecureStream(Side side, const std::string& secret, const std::string& greeting,
                           std::size_t message_bytes_max)
    : state_(new State) {
    state_->side = side;
    state_->secret = secret;
    state_->greeting = greeting;
    state_->message_bytes_max = message_bytes_max;
}

SecureStream::~SecureStream() = default;

bool SecureStream::is_open() const { return state_->open; }

void SecureStream::receive(const char* bytes, std::size_t size) {
    State& state = *state_;
    state.inbox.erase(0, state.inbox_read).append(bytes, size);
    state.inbox_read = 0;
    if (!state.open && state.inbox.size() >= kGreetingBytes) {
        state.derive_keys(state.inbox.substr(0, kGreetingBytes));
        state.inbox_read = kGreetingBytes;
    }
}

SecureStream::Read SecureStream::next(std::string& message) {
    State& state = *state_;
    if (state.broken) return Read::broken;
    const std::size_t waiting = state.inbox.size() - state.inbox_read;
    if (!state.open || waiting < kSizeBytes) return Read::incomplete;

    const unsigned char* frame = bytes_of(state.inbox) + state.inbox_read;
    std::size_t size = 0;
    for (std::size_t i = 0; i < kSizeBytes; ++i) size |= static_cast<std::size_t>(frame[i]) << (8 * i);
    state.broken = size > state.message_bytes_max || (state.frames_read == 0 && size > kFirstMessageBytesMax);
    if (state.broken) return Read::broken;
    if (waiting < kSizeBytes + size + kTagBytes) return Read::incomplete;

    message.resize(size);
    const Nonce nonce = nonce_of(state.frames_read++);
    state.broken = !state.opener.DecryptAndVerify(bytes_of(message), frame + kSizeBytes + size, kTagBytes, nonce.data(),
                                                  kNonceBytes, frame, kSizeBytes, frame + kSizeBytes, size);
    state.inbox_read += kSizeBytes + size + kTagBytes;
    return state.broken ? Read::broken : Read::message;
}

void SecureStream::seal(const std::string& message, std::string& out) {
    const std::size_t start = out.size();
    out.resize(start + kSizeBytes + message.size() + kTagBytes);
    unsigned char* frame = bytes_of(out) + start;
    put_little_endian(message.size(), frame, kSizeBytes);
    const Nonce nonce = nonce_of(state_->frames_sent++);
    state_->sealer.EncryptAndAuthenticate(frame + kSizeBytes, frame + kSizeBytes + message.size(), kTagBytes,
                                          nonce.data(), kNonceBytes, frame, kSizeBytes, bytes_of(message),
                                          message.size());
}

}  // namespace m2pets
