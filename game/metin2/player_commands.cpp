#include "game/metin2/player_commands.h"

#include "common/texts.h"
#include "game/metin2/typed_commands.h"

namespace m2pets {
namespace {

struct Allowance {
    std::int64_t burst;
    std::int64_t every_ms;
};

constexpr Allowance kTyped = {5, 500};
constexpr Allowance kTokens = {100, 25};  // more than the client patch ever sends

bool spend(const Allowance& allowance, std::int64_t& whole_at_ms, std::int64_t steady_ms) {
    const std::int64_t after_ms = std::max(whole_at_ms, steady_ms) + allowance.every_ms;
    if (after_ms - steady_ms > allowance.burst * allowance.every_ms) return false;
    whole_at_ms = after_ms;
    return true;
}

}  // namespace

bool is_command(const std::string& line, const std::string& name, std::string& rest) {
    if (line != name && line.compare(0, name.size() + 1, name + " ") != 0) return false;
    rest = line.substr(std::min(name.size() + 1, line.size()));
    return true;
}

bool PlayerCommands::run(CharacterId character, bool is_gm, const std::string& line, std::int64_t steady_ms) {
    const std::string name = line.substr(0, line.find(' '));
    const bool is_typed = is_typed_command(name) || (name == "pet" && !is_gm);
    std::string words;
    if ((!is_typed && name != "m2pets") || !is_command(line, name, words)) return false;
    Debts& debts = debts_[character];
    // A token that was left out would garble the next message, so a flood of those ends the connection.
    if (!is_typed && clients_.transport(character) == Transport::chat) {
        if (spend(kTokens, debts.tokens_ms, steady_ms)) {
            clients_.take_chat(character, words);
        } else {
            wire_.hang_up(character);
        }
        return true;
    }
    if (!spend(kTyped, debts.typed_ms, steady_ms)) return true;
    const PlayerChat chat = {module_, clients_, character};
    if (name == "m2pets") {
        clients_.take_chat(character, words);
    } else if (name == "pet") {
        chat.say(chat.words(text::gm_only()) + " " + chat.words(text::command_usage(std::string("/mypet"))));
    } else {
        run_typed_command(chat, name, code_page_.to_utf8(words));
    }
    return true;
}

}  // namespace m2pets
