// The chat commands that any player may type. They are taken before the host's own flood limit, so they have one here.
#pragma once

#include <unordered_map>

#include "game/metin2/clients.h"

namespace m2pets {

// True if `line` is that command. `rest` is then what follows its name.
bool is_command(const std::string& line, const std::string& name, std::string& rest);

class PlayerCommands {
public:
    PlayerCommands(Module& module, Clients& clients, ClientWire& wire, const CodePage& code_page)
        : module_(module), clients_(clients), wire_(wire), code_page_(code_page) {}

    // `line` follows the slash, in the host's code page. False if it is the host's, or a GM's `/pet`.
    bool run(CharacterId character, bool is_gm, const std::string& line, std::int64_t steady_ms);
    void forget(CharacterId character) { debts_.erase(character); }

private:
    // When each of his two allowances will be whole again.
    struct Debts {
        std::int64_t typed_ms = 0;
        std::int64_t tokens_ms = 0;
    };

    Module& module_;
    Clients& clients_;
    ClientWire& wire_;
    const CodePage& code_page_;
    std::unordered_map<CharacterId, Debts> debts_;
};

}  // namespace m2pets
