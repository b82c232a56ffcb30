#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <iostream>

#include "admin/support/backup.h"
#include "admin/support/doctor.h"
#include "admin/support/errands.h"
#include "admin/support/restore.h"
#include "admin/support/season.h"
#include "runtime/command_line.h"

namespace m2pets::support {
namespace {

constexpr int kWrittenWithDamage = 3;

int run(int argc, char** argv) {
    CLI::App app("Does the work of `m2pets pet`, `doctor`, `backup` and `restore`, and prints JSON.", "m2pets-support");
    app.footer("Example: m2pets-support doctor --config var/m2pets.toml");
    app.require_subcommand(1);
    std::string config_file;
    const auto add = [&](const std::string& name, const char* description, const std::string& example) {
        CLI::App* command = app.add_subcommand(name, description);
        command->footer("Example: m2pets-support " + name + " --config var/m2pets.toml " + example);
        command->add_option("--config", config_file, "The m2pets.toml to use")->required();
        return command;
    };
    Errand errand;
    std::vector<std::string> words;
    std::string key;
    bool replace = false;
    CLI::App* asking = add("errand", "Run a GM's command about anyone's pets", "--by ann show 12");
    // Not one list, in which CLI11 would split a word that looks like "[a,b]".
    for (const char* name : {"verb", "first", "second", "third"}) {
        const auto add_word = [&](const std::string& word) { words.push_back(word); };
        asking->add_option_function<std::string>(name, add_word, "A word that a GM would type after /pet");
    }
    asking->get_option("verb")->required();
    CLI::App* giving = add("give-life", "Give back the life of a downtime", "--by ann 1790000000 1790003600");
    giving->add_option("from", errand.downtime.from_s, "Unix time")->required();
    giving->add_option("to", errand.downtime.to_s, "Unix time")->required();
    PetSource source;
    CLI::App* mending = add("restore-pet", "Put one pet back from its history or a backup", "--by ann 12");
    mending->add_option("pet", errand.pet_id, "Its id")->required();
    mending->add_option("--before", source.before_s, "Take its last history entry before this Unix time");
    mending->add_flag_callback(
        "--backup", [&] { source.backup = &std::cin; }, "Take it from the backup on standard input");
    CLI::App* examining = add("doctor", "Check the server, and list what a GM should look at", "--limit 5");
    CLI::App* dealing = add("dealt-with", "Take findings off the doctor's list", "--by ann orphan");
    dealing->add_option("key", key, "A finding's key, or a trouble's name")->required();
    const CLI::App* saving = add("backup", "Write a backup to standard output", "> pets.sql");
    CLI::App* restoring = add("restore", "Read a backup from standard input", "< pets.sql");
    restoring->add_flag("--replace", replace, "Even if the database holds pets");
    const CLI::App* counting = add("season", "Count what a new season would put away", "");
    const CLI::App* starting = add("start-season", "Remove all pets, once standard input names their backup", "");
    for (CLI::App* command : {asking, giving, mending, dealing}) {
        command->add_option("--by", errand.author.user, "Who does it, for the record")->required();
    }
    for (CLI::App* command : {asking, examining}) {
        command->add_option("--limit", errand.rows_max, "Rows at most")->check(CLI::Range(1, int(kErrandRowsMax)));
    }
    offer_version(app, app.get_name());
    CLI11_PARSE(app, argc, argv);

    spdlog::set_default_logger(spdlog::stderr_logger_mt("support"));
    std::ios::sync_with_stdio(false);
    if (asking->parsed()) std::cout << run_errand(load_config(config_file), errand, words) << '\n';
    if (giving->parsed()) std::cout << give_life(load_config(config_file), errand) << '\n';
    if (mending->parsed()) std::cout << restore_pet(load_config(config_file), errand, source) << '\n';
    if (examining->parsed()) std::cout << examine(config_file, errand.rows_max) << '\n';
    if (dealing->parsed()) std::cout << deal_with(config_file, key, errand.author.user) << '\n';
    const std::size_t damaged_pets = saving->parsed() ? write_backup(load_config(config_file), std::cout) : 0;
    if (restoring->parsed()) std::cout << restore_backup(load_config(config_file), std::cin, replace) << '\n';
    if (counting->parsed()) std::cout << describe_season(load_config(config_file)) << '\n';
    if (starting->parsed()) start_season(load_config(config_file), std::cin, std::cout);
    if (!std::cout.flush()) return 1;
    if (damaged_pets == 0) return 0;
    std::cerr << "Pets are damaged or missing (" << damaged_pets << "): `m2pets doctor` names the cure.\n";
    return kWrittenWithDamage;
}

}  // namespace
}  // namespace m2pets::support

int main(int argc, char** argv) {
    try {
        return m2pets::support::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
