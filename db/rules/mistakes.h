// Collects what is wrong with a folder of rules, and words it for a terminal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace m2pets {

constexpr std::size_t kMistakesMax = 500;

struct Spot {
    std::string file;  // relative to the rule folder
    std::size_t line = 1;
    std::size_t column = 1;  // in a table, the cell's number
};

class Mistakes {
public:
    // The same cause again in the same file joins the first as a line number.
    void add(const Spot& spot, const std::string& cause);

    bool empty() const { return found_.empty(); }

    // Each as "file:line:column: cause", in that order, free of control characters.
    std::vector<std::string> lines() const;

private:
    struct Places {
        Spot first;
        std::vector<std::size_t> later_lines;
    };

    std::map<std::pair<std::string, std::string>, Places> found_;  // by file and cause
    bool overflowed_ = false;
};

// An owner's text in quotes, cut short if it is long.
std::string in_quotes(const std::string& text);
std::string joined(const std::vector<std::string>& words);
std::string out_of_range(std::int64_t value, std::int64_t low, std::int64_t high);

}  // namespace m2pets
