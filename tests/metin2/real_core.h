// The adapter's parts around the real module, with a wire that keeps what is sent.
#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include "game/metin2/item_clicks.h"
#include "game/metin2/player_commands.h"
#include "game/metin2/quest_table.h"
#include "game/metin2/typed_commands.h"
#include "tests/support/channel.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {

constexpr CharacterId kHero = 7;
constexpr Header kDown = {176, 1};
constexpr Vnum kSnack = 55001, kBox = 55002, kYoungBook = 55003, kChest = 55009, kEgg = 55401, kSword = 19;

inline Sentences english() {
    std::ifstream file(M2PETS_SOURCE_DIR "/client_patch/m2pets_en.txt");
    return Sentences(file);
}

class RealCore : public testing::Test, public ClientWire, public ScriptHost {
protected:
    RealCore() { hero.yang = 10000000; }

    void send_packet(CharacterId, const std::string& packet) override { packets.push_back(packet); }
    void send_command(CharacterId, const std::string& line) override { commands.push_back(line); }
    void send_chat(CharacterId, const std::string& line) override { chat.push_back(line); }
    void send_speech(CharacterId, Vid speaker, const std::string& line) override { speech.emplace_back(speaker, line); }
    void hang_up(CharacterId) override { hung_up = true; }
    std::vector<Item> items(CharacterId character) override { return channel.host.items(character); }
    std::string item_name(Vnum vnum) override { return vnum == kSword ? "Miecz \xb3owcy+9" : ""; }
    Module& module() override { return channel.module(); }
    CharacterId character() override { return kHero; }
    void log(const std::string& line) override { ADD_FAILURE() << line; }

    void settle() {
        channel.settle();
        clicks.pulse();
        channel.settle();
        for (const std::string& message : std::exchange(hero.inbox, {})) clients.deliver(kHero, message);
    }

    void enter() {
        clients.enter(kHero);
        settle();
    }

    std::string last_line() {
        settle();
        return chat.empty() ? "" : std::exchange(chat, {}).back();
    }

    Item add(Vnum vnum) { return channel.host.add_item(kHero, vnum); }

    Item hatch(const std::string& name) {
        add(kEgg);
        module().gm_command(kHero, "hatch monkey_egg " + name);
        settle();
        return hero.items.back();
    }

    void gm(const std::string& line) {
        module().gm_command(kHero, line);
        last_line();
    }

    std::string companion(const std::string& words) {
        run_typed_command({module(), clients, kHero}, "companion", words);
        return last_line();
    }

    static std::string request() {
        Request request;
        request.serial = 1;
        request.action = Action::dismiss;
        return ClientMessages::encode(request);
    }

    static std::string envelope(const std::string& message) {
        std::string packet = std::string("\xb0\x25\x01") + static_cast<char>(message.size()) + '\0' + message;
        packet.resize(envelope_up_bytes(1));
        return packet;
    }

    MemoryDb db{shipped_rules()};
    Channel channel{db};
    FakeCharacter& hero = channel.host.characters[kHero];
    CodePage code_page{"CP1250"};
    Clients clients{channel.module(), *this, kDown, english(), code_page};
    ItemClicks clicks{channel.module(), clients};
    PlayerCommands player_commands{channel.module(), clients, *this, code_page};
    std::vector<std::string> packets, commands, chat;
    std::vector<std::pair<Vid, std::string>> speech;
    bool hung_up = false;
};

}  // namespace m2pets
