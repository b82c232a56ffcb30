#include <ctime>
#include <iostream>

#include "admin/import/commands.h"
#include "runtime/command_line.h"

namespace {

int run(int argc, char** argv) {
    using namespace m2pets;
    CLI::App app("Moves pets in from another pet system. `m2pets import` is its front.", "m2pets-import");
    app.footer("Example: m2pets-import run --config var/m2pets.toml --report report.csv");
    app.require_subcommand(1);
    importing::Options options;
    std::string config_file;
    const auto add = [&](const std::string& name, const char* description, const char* example) {
        CLI::App* command = app.add_subcommand(name, description);
        command->add_option("--config", config_file, "The m2pets.toml to use")->required();
        command->add_option("--mapping", options.mapping, "Default: import.toml");
        return command->footer("Example: m2pets-import " + name + " --config var/m2pets.toml " + example);
    };
    std::string database;
    std::string pet_table;
    std::string path;
    CLI::App* drafting = add("draft", "Draft the mapping", "player");
    drafting->add_option("database", database, "The old server's player database")->required();
    drafting->add_option("--table", pet_table, "The pet table, if there are several");
    drafting->add_option("--connection", path, "A file whose [mysql] leads to that database");
    CLI::App* ruling = add("rules", "Draft rules under which no pet is weaker", "imported-rules");
    ruling->add_option("folder", path, "A new folder")->required();
    CLI::App* running = add("run", "Report on every pet, or import them", "--report report.csv --apply");
    running->add_flag("--accept-weaker", options.accept_weaker, "Go ahead though pets come out weaker");
    running->add_option("--stopped-at", options.stopped_at_s, "When the old server stopped, in Unix time")
        ->check(CLI::Range(std::int64_t{1000000000}, std::int64_t{std::time(nullptr)}));
    CLI::App* undoing = add("undo", "Give the old system its pets back", "--report undo.csv --apply");
    undoing->add_flag("--discard-progress", options.discard_progress, "Go ahead though pets have been played with");
    for (CLI::App* command : {running, undoing}) {
        command->add_option("--report", options.report, "The CSV file to write")->required();
        command->add_flag("--apply", options.apply, "Do it; without this, nothing changes");
        command->add_flag("--ignore-connections", options.ignore_connections,
                          "Go ahead though others use the database");
    }
    offer_version(app, app.get_name());
    CLI11_PARSE(app, argc, argv);

    options.config = load_config(config_file);
    if (drafting->parsed()) importing::draft_mapping(options, database, pet_table, path);
    if (ruling->parsed()) importing::draft_rules(options, path);
    if (running->parsed()) importing::run_import(options);
    if (undoing->parsed()) importing::undo_import(options);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "m2pets-import: " << error.what() << '\n';
        return 1;
    }
}
