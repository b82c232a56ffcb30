#include "game/standalone/server/passwords.h"

#include <cryptopp/misc.h>
#include <cryptopp/scrypt.h>

#include "runtime/secret.h"

namespace m2pets {
namespace {

using CryptoPP::BytePtr;
using CryptoPP::ConstBytePtr;

constexpr std::size_t kSaltBytes = 16;
constexpr CryptoPP::word64 kBlockSize = 8;

// A stored hash tells its strength by its length.
struct Strength {
    std::size_t hash_bytes;
    CryptoPP::word64 cost;
};
constexpr Strength kFull{32, 16384};
constexpr Strength kThrowaway{16, 64};

std::string salt_and_hash(const std::string& password, const std::string& salt, Strength strength) {
    std::string hash(strength.hash_bytes, '\0');
    CryptoPP::Scrypt().DeriveKey(BytePtr(hash), hash.size(), ConstBytePtr(password), password.size(),
                                 ConstBytePtr(salt), salt.size(), strength.cost, kBlockSize);
    return salt + hash;
}

}  // namespace

std::string hash_password(const std::string& password, bool is_throwaway) {
    return salt_and_hash(password, random_bytes(kSaltBytes), is_throwaway ? kThrowaway : kFull);
}

bool password_matches(const std::string& password, const std::string& stored_hash) {
    const Strength strength = stored_hash.size() == kSaltBytes + kThrowaway.hash_bytes ? kThrowaway : kFull;
    const std::string hash = salt_and_hash(password, stored_hash.substr(0, kSaltBytes), strength);
    return hash.size() == stored_hash.size() &&
           CryptoPP::VerifyBufsEqual(ConstBytePtr(hash), ConstBytePtr(stored_hash), hash.size());
}

}  // namespace m2pets
