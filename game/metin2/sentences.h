// Notices as chat lines, for a client without the patch. The language file is the client patch's own.
#pragma once

#include <functional>
#include <istream>
#include <map>
#include <string>
#include <vector>

#include "common/notice.h"
#include "common/rules.h"

namespace m2pets {

class Sentences {
public:
    // Throws std::runtime_error for a file that is not UTF-8.
    explicit Sentences(std::istream& language_file);

    // The names that players know from their bags, in UTF-8. An empty one leaves it to the rules.
    void name_items_by(std::function<std::string(Vnum)> host_name) { host_item_name_ = std::move(host_name); }

    // UTF-8, with every argument safe from chat markup. `rules` names what the file does not, and may be null.
    std::string sentence(const Notice& notice, const Rules* rules) const;
    std::string word(const Argument& argument, const Rules* rules) const;
    std::string name(const std::string& table, const std::string& key, const std::string& otherwise) const;
    // In a unit of skills.csv, such as `percent` or `tenth_second`.
    std::string amount(std::int64_t value, const std::string& unit) const;

private:
    std::string fill(const std::string& key, const std::vector<std::string>& arguments) const;
    std::string item_name(Vnum vnum, const Rules* rules) const;
    std::string digits(std::int64_t value) const;
    std::string duration(std::int64_t seconds) const;

    std::map<std::string, std::string> by_key_;
    std::function<std::string(Vnum)> host_item_name_;
};

constexpr std::size_t kChatLineBytesMax = 240;

// Cuts between words where it can, and never inside a character or a doubled bar.
std::vector<std::string> cut_into_chat_lines(const std::string& sentence);

}  // namespace m2pets
