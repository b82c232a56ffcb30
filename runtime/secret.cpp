#include "runtime/secret.h"

#include <cryptopp/osrng.h>
#include <unistd.h>

#include <boost/algorithm/hex.hpp>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

namespace m2pets {
namespace {

constexpr std::size_t kKeyBytes = 32;

// The key appears whole or not at all, and the first of two racing processes wins.
void make_key_file(const std::filesystem::path& file) {
    std::string draft = file.string() + ".XXXXXX";
    const int descriptor = mkstemp(draft.data());
    if (descriptor < 0) throw std::system_error(errno, std::generic_category(), "cannot create " + file.string());
    const std::string line = boost::algorithm::hex_lower(random_bytes(kKeyBytes)) + "\n";
    const bool made = write(descriptor, line.data(), line.size()) == static_cast<ssize_t>(line.size()) &&
                      fsync(descriptor) == 0 && (link(draft.c_str(), file.c_str()) == 0 || errno == EEXIST);
    const int cause = errno;
    close(descriptor);
    unlink(draft.c_str());
    if (!made) throw std::system_error(cause, std::generic_category(), "cannot write " + file.string());
}

}  // namespace

std::string random_bytes(std::size_t size) {
    std::string bytes(size, '\0');
    CryptoPP::OS_GenerateRandomBlock(false, reinterpret_cast<unsigned char*>(bytes.data()), size);
    return bytes;
}

std::string load_or_make_key(const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) make_key_file(file);
    return load_key(file);
}

std::string load_key(const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) {
        throw std::runtime_error("there is no " + file.string() +
                                 ". m2pets-db makes it at its first start; on another machine, copy it from there");
    }
    std::ifstream stream(file);
    if (!stream) throw std::system_error(errno, std::generic_category(), "cannot read " + file.string());
    std::string hex;
    stream >> hex;
    if (hex.size() != 2 * kKeyBytes || hex.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
        throw std::runtime_error(file.string() + " is not a key: it must hold 64 hex digits");
    }
    return boost::algorithm::unhex(hex);
}

}  // namespace m2pets
