#include "game/standalone/server/key_exchange.h"

#include <cryptopp/donna.h>
#include <cryptopp/misc.h>
#include <unistd.h>

#include <boost/algorithm/hex.hpp>
#include <fstream>

#include "runtime/secret.h"

namespace m2pets {

using CryptoPP::BytePtr;
using CryptoPP::ConstBytePtr;
using CryptoPP::Donna::curve25519_mult;

KeyExchange::KeyExchange(const std::filesystem::path& key_file) : private_key_(load_or_make_key(key_file)) {
    std::string public_key(kKeyBytes, '\0');
    curve25519_mult(BytePtr(public_key), ConstBytePtr(private_key_));

    // Every channel writes it, so each renames a file of its own into place.
    const std::string file = key_file.string() + ".pub";
    const std::string draft = file + "." + std::to_string(getpid());
    if (!(std::ofstream(draft) << boost::algorithm::hex_lower(public_key) << std::endl)) {
        throw std::runtime_error("cannot write " + file);
    }
    std::filesystem::rename(draft, file);
}

std::optional<std::string> KeyExchange::agree(const std::string& client_public_key) const {
    std::string secret(kKeyBytes, '\0');
    curve25519_mult(BytePtr(secret), ConstBytePtr(private_key_), ConstBytePtr(client_public_key));
    // RFC 7748, section 6.1: the points of small order all give zero.
    if (secret == std::string(kKeyBytes, '\0')) return std::nullopt;
    return secret;
}

}  // namespace m2pets
