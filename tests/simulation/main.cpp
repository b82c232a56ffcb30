#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "tests/simulation/excuses.h"

namespace {

using namespace m2pets;

int replay(std::uint64_t seed, std::ostream& trace) {
    Tally tally;
    const std::string violation = run_seed(seed, &trace, tally);
    trace << (violation.empty() ? "No violation." : "Violation: " + violation) << '\n';
    return violation.empty() ? 0 : 1;
}

void print_end_of_trace(std::uint64_t seed) {
    constexpr std::size_t kBytes = 6000;
    std::ostringstream trace;
    replay(seed, trace);
    const std::string text = trace.str();
    std::cout << text.substr(text.size() > kBytes ? text.find('\n', text.size() - kBytes) + 1 : 0);
}

int simulate(std::uint64_t first_seed, std::int64_t crashes, bool keep_going) {
    Tally tally;
    int violations = 0;
    std::uint64_t seed = first_seed;
    for (; tally["crashes"] < crashes && (keep_going || find_overused_excuse(tally).empty()); ++seed) {
        const std::string violation = run_seed(seed, nullptr, tally);
        if (violation.empty()) continue;
        ++violations;
        if (!keep_going) print_end_of_trace(seed);
        std::cout << "Seed " << seed << ": " << violation << ". Replay it with --replay " << seed << '\n';
        if (!keep_going) return 1;
    }
    for (const auto& [what, count] : tally) {
        if (what.rfind(kExcusedPrefix, 0) != 0) std::cout << std::setw(10) << count << "  " << what << '\n';
    }
    print_excuses(tally, std::cout);
    if (const std::string overuse = find_overused_excuse(tally); !overuse.empty()) {
        ++violations;
        std::cout << "Seeds " << first_seed << " to " << seed - 1 << ": " << overuse << ".\n";
    }
    std::cout << "Seeds " << first_seed << " to " << seed - 1 << ": " << tally["crashes"] << " crashes, " << violations
              << " violations.\n";
    return violations == 0 ? 0 : 1;
}

int run(int argc, char** argv) {
    CLI::App app("Crashes the real module and db logic at random, and audits what is left.", "m2pets-simulate");
    std::uint64_t seed = 1;
    std::int64_t crashes = 100000;
    bool keep_going = false;
    app.add_option("--first-seed", seed, "Where to start");
    app.add_option("--crashes", crashes, "How many to inject");
    app.add_flag("--keep-going", keep_going, "List every failing seed, without traces");
    const CLI::Option* replaying = app.add_option("--replay", seed, "Run this one seed, and print its trace");
    CLI11_PARSE(app, argc, argv);
    return replaying->count() > 0 ? replay(seed, std::cout) : simulate(seed, crashes, keep_going);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "m2pets-simulate: " << error.what() << '\n';
        return 2;
    }
}
