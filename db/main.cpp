#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <iostream>

#include "db/server.h"
#include "db/shell.h"
#include "runtime/command_line.h"

namespace {

int run(int argc, char** argv) {
    using namespace m2pets;
    CLI::App app("Stores the pets of every game process.", "m2pets-db");
    app.footer("Example: m2pets-db serve --config /etc/m2pets/m2pets.toml");
    app.require_subcommand(1);

    std::string config_file;
    const auto with_config = [&](const char* name, const char* description) {
        CLI::App* command = app.add_subcommand(name, description);
        command->add_option("--config", config_file, "The m2pets.toml to use")->required();
        command->footer("Example: m2pets-db " + command->get_name() + " --config /etc/m2pets/m2pets.toml");
        return command;
    };
    const CLI::App* serving = with_config("serve", "Run until SIGINT or SIGTERM");
    const CLI::App* pinging = with_config("ping", "Succeed if the running one serves");
    const CLI::App* reloading = with_config("reload-rules", "Have the running one read its rules again");
    with_config("show-config", "Print the config as JSON, without the password");
    std::string statement;
    CLI::App* querying = with_config("query", "Run one SQL statement with the config's login");
    querying->group("")->add_option("statement", statement)->required();
    std::string rules_folder = shipped_folder("rules");
    CLI::App* checking = app.add_subcommand("check-rules", "Name every mistake in a folder of rules");
    CLI::App* printing = app.add_subcommand("print-rules", "Print the items and species of a folder of rules as JSON");
    CLI::App* tracing = app.add_subcommand("print-sources", "List where players get each item");
    bool as_json = false;
    tracing->add_flag("--json", as_json, "Print an object from each item's key to a list");
    for (CLI::App* command : {checking, printing, tracing}) {
        command->add_option("folder", rules_folder, "Default: the rules that came with the program");
        command->footer("Example: m2pets-db " + command->get_name() + " my-rules");
    }
    offer_version(app, app.get_name());
    CLI11_PARSE(app, argc, argv);

    if (checking->parsed()) return check_rules(rules_folder);
    if (printing->parsed()) return print_rules(rules_folder);
    if (tracing->parsed()) return print_sources(rules_folder, as_json);
    const Config config = load_config(config_file);
    if (querying->parsed()) return run_query(config, statement);
    if (pinging->parsed()) return ping(config);
    if (reloading->parsed()) return reload_rules(config);
    if (!serving->parsed()) return show_config(config);
    spdlog::set_default_logger(spdlog::stderr_logger_mt("db"));
    serve(config);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "m2pets-db: " << error.what() << '\n';
        return 1;
    }
}
