// The server's side of the X25519 agreement with a client.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace m2pets {

class KeyExchange {
public:
    static constexpr std::size_t kKeyBytes = 32;

    // Makes the key if it is missing, and writes its public half to the same path plus ".pub".
    explicit KeyExchange(const std::filesystem::path& key_file);

    // Empty for a key that would make the secret guessable.
    std::optional<std::string> agree(const std::string& client_public_key) const;

private:
    std::string private_key_;
};

}  // namespace m2pets
