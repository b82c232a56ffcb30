#include "game/standalone/server/passwords.h"

#include <cryptopp/misc.h>
#include <cryptopp/scrypt.h>

#include "runtime/secret.h"

namespace m2pets {
namespace {

using CryptoPP::BytePtr;
using CryptoPP::ConstBytePtr;

constexpr std::size_t kSaltBytes = 16;
constexpr std::size_t kHashBytes = 32;
constexpr CryptoPP::word64 kCost = 16384;
constexpr CryptoPP::word64 kBlockSize = 8;

std::string salt_and_hash(const std::string& password, const std::string& salt) {
    std::string hash(kHashBytes, '\0');
    CryptoPP::Scrypt().DeriveKey(BytePtr(hash), hash.size(), ConstBytePtr(password), password.size(),
                                 ConstBytePtr(salt), salt.size(), kCost, kBlockSize);
    return salt + hash;
}

}  // namespace

std::string hash_password(const std::string& password) { return salt_and_hash(password, random_bytes(kSaltBytes)); }

bool password_matches(const std::string& password, const std::string& stored_hash) {
    const std::string hash = salt_and_hash(password, stored_hash.substr(0, kSaltBytes));
    return hash.size() == stored_hash.size() &&
           CryptoPP::VerifyBufsEqual(ConstBytePtr(hash), ConstBytePtr(stored_hash), hash.size());
}

}  // namespace m2pets
