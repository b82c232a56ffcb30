#include <iostream>

#include "admin/report/figures.h"
#include "db/rules/load_rules.h"
#include "runtime/command_line.h"

namespace m2pets::report {
namespace {

int run(int argc, char** argv) {
    CLI::App app("Prints the figures of `m2pets rules report` as JSON.", "m2pets-report");
    app.footer("Example: m2pets-report --species monkey rules");
    std::string folder;
    Assumptions assumed;
    app.add_option("folder", folder, "A folder of rules")->required();
    app.add_option("--species", assumed.species, "The key of the species to raise; default: the first");
    app.add_option("--seed", assumed.seed, "For the dice")->capture_default_str();
    app.add_option("--kill-exp", assumed.kill_exp, "The owner's EXP for one kill")
        ->capture_default_str()
        ->check(CLI::Range(std::int64_t(1), kExpMax));
    offer_version(app, app.get_name());
    CLI11_PARSE(app, argc, argv);

    const LoadedRules loaded = load_rules(folder);
    for (const std::string& mistake : loaded.mistakes) std::cerr << mistake << '\n';
    if (!loaded.mistakes.empty()) return 1;
    std::cout << figures_as_json(loaded.rules, assumed) << '\n';
    return 0;
}

}  // namespace
}  // namespace m2pets::report

int main(int argc, char** argv) {
    try {
        return m2pets::report::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "m2pets-report: " << error.what() << '\n';
        return 1;
    }
}
