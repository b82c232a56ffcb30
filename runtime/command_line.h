// What the command lines of all programs share.
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace m2pets {

// Gives `--version` to a program and all its subcommands. Call it once they have been added.
inline void offer_version(CLI::App& command, const std::string& program) {
    command.set_version_flag("--version", program + " " M2PETS_VERSION);
    for (CLI::App* inner : command.get_subcommands({})) offer_version(*inner, program);
}

}  // namespace m2pets
