// Turns lines of "pet HEX" and "intent HEX", as SQL gives the stored records, into a line of JSON each.
#include <boost/algorithm/hex.hpp>
#include <iostream>

#include "admin/support/json.h"
#include "common/intent.h"

namespace {

using m2pets::support::Json;
using m2pets::support::json_of;

// A companion's books all have one field name, of which JSON would keep the last.
Json described(const m2pets::Pet& pet) {
    Json json = json_of(pet);
    json["points"] = pet.companion.points;
    return json;
}

Json described(const m2pets::Intent& intent) {
    Json json = json_of(intent);
    for (std::size_t i = 0; i < intent.pets.size(); ++i) json["pets"][i] = described(intent.pets[i]);
    return json;
}

template <class Record>
bool print(const std::string& hex) {
    Record record;
    if (!m2pets::decode_record(boost::algorithm::unhex(hex), record)) return false;
    std::cout << m2pets::support::text_of(described(record)) << '\n';
    return true;
}

}  // namespace

int main() try {
    for (std::string kind, hex; std::cin >> kind >> hex;) {
        if (kind == "pet" ? print<m2pets::Pet>(hex) : print<m2pets::Intent>(hex)) continue;
        std::cerr << "damaged " << kind << ": " << hex << '\n';
        return 1;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
