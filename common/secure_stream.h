// Cuts a byte stream into authenticated, encrypted messages between two peers who share a secret. It does no I/O.
//
// Each side first sends 32 random bytes. HKDF-SHA256 of the secret, salted with the caller's and then the listener's
// bytes, with the info "m2pets stream 1", gives 64 bytes: the caller's AES-256-GCM key, then the listener's.
// A frame is the message's size (4 bytes, little-endian, authenticated), the ciphertext and a 16-byte tag.
// Its 12-byte nonce counts that side's frames from 0, little-endian, so a replayed or reordered frame fails.
#pragma once

#include <cstddef>
#include <memory>
#include <string>

namespace m2pets {

class SecureStream {
public:
    enum class Side { caller, listener };
    enum class Read { message, incomplete, broken };

    static constexpr std::size_t kGreetingBytes = 32;
    // Until a peer has shown that it has the secret, it cannot make us hold more than this.
    static constexpr std::size_t kFirstMessageBytesMax = 1024;

    // `greeting` is kGreetingBytes of fresh randomness, which the caller of this constructor also sends first.
    SecureStream(Side side, const std::string& secret, const std::string& greeting, std::size_t message_bytes_max);
    ~SecureStream();

    void receive(const char* bytes, std::size_t size);
    // `broken` is final: the peer lacks the secret, or a frame was changed, replayed or too large.
    Read next(std::string& message);

    // True once the peer's greeting has been received. Only then may `seal` be called.
    bool is_open() const;
    void seal(const std::string& message, std::string& out);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace m2pets
