#include <iostream>

#include "game/standalone/server/channel.h"
#include "game/standalone/server/character_rows.h"
#include "runtime/command_line.h"
#include "runtime/migrations.h"

namespace m2pets {
namespace {

int serve(const Config& config, const ChannelOptions& options) {
    if (options.number < 1 || options.number > config.game.channels) {
        throw std::runtime_error("the config file has channels 1 to " + std::to_string(config.game.channels));
    }
    return serve_channel(config, options) ? 0 : 1;
}

int make_gm(const Config& config, const std::string& name) {
    Mysql mysql(config.mysql);
    migrate(mysql, "world");
    const std::optional<Account> account = read_account(mysql, name);
    if (!account) throw std::runtime_error("there is no character named " + name + "; log in as it once first");
    grant_gm(mysql, account->id);
    std::cout << name << " is a GM from the next login.\n";
    return 0;
}

int run(int argc, char** argv) {
    CLI::App app("The stand-alone game process of m2pets", "m2pets-game");
    app.footer("Example: m2pets-game serve --config var/m2pets.toml --channel 1");
    app.require_subcommand(1);
    std::string config_file;
    const auto add_command = [&](const char* name, const char* help, const std::string& example) {
        CLI::App* command = app.add_subcommand(name, help);
        command->add_option("--config", config_file, "The path of m2pets.toml")->required();
        command->footer("Example: m2pets-game " + command->get_name() + " --config var/m2pets.toml " + example);
        return command;
    };

    ChannelOptions options;
    CLI::App* serving = add_command("serve", "Run one channel", "--channel 1");
    serving->add_option("--channel", options.number, "Its number, from 1")->required();
    CLI::Option* throwaway =
        serving->add_flag("--throwaway", options.throwaway, "New characters are GMs, and the clock can be moved on");
    serving->add_option("--seed", options.seed, "Make the dice repeatable")->needs(throwaway);

    std::string name;
    add_command("grant-gm", "Make a character a GM", "Alice")->add_option("name", name, "The character")->required();

    offer_version(app, app.get_name());
    CLI11_PARSE(app, argc, argv);
    const Config config = load_config(config_file);
    return serving->parsed() ? serve(config, options) : make_gm(config, name);
}

}  // namespace
}  // namespace m2pets

int main(int argc, char** argv) {
    try {
        return m2pets::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "m2pets-game: " << error.what() << "\n";
        return 1;
    }
}
