// Each player's client: which transport it chose, and plain chat lines for one that chose none.
//
// The module only talks to a client that has said hello. So this class says hello for every player who enters, answers
// the real hello itself, and until then turns announcements and speech into chat lines and drops the rest.
#pragma once

#include <unordered_map>

#include "game/metin2/code_page.h"
#include "game/metin2/sentences.h"
#include "game/pets/framing.h"
#include "game/pets/module.h"

namespace m2pets {

// The host's ways to reach a client, and what that client shows in its bag. Text is in the host's code page.
class ClientWire {
public:
    virtual ~ClientWire() = default;
    virtual void send_packet(CharacterId character, const std::string& packet) = 0;
    virtual void send_command(CharacterId character, const std::string& line) = 0;
    virtual void send_chat(CharacterId character, const std::string& line) = 0;
    virtual void send_speech(CharacterId character, Vid speaker, const std::string& line) = 0;  // for him alone
    virtual void hang_up(CharacterId character) = 0;  // not before the call returns
    virtual std::vector<Item> items(CharacterId character) = 0;
    virtual std::string item_name(Vnum vnum) = 0;  // empty if the host has none
};

// An order that waits for the player's yes, and what the player was told of it.
struct Question {
    Order order;
    std::vector<std::string> warnings;  // empty: there is no question
    std::int64_t gained = 0;
};

// What a later chat command refers to. It lasts for one connection.
struct ChatMemory {
    Question question;
    Vnum clicked_egg = 0;
};

class Clients {
public:
    Clients(Module& module, ClientWire& wire, Header down, Sentences sentences, const CodePage& code_page);

    // In place of the module's `character_entered` and `character_left`.
    void enter(CharacterId character);
    void leave(CharacterId character);
    bool has_entered(CharacterId character) const;
    Transport transport(CharacterId character) const;

    // What follows "/m2pets ". A hello may come before he has entered.
    void take_chat(CharacterId character, const std::string& words);
    void take_envelope(CharacterId character, const char* packet);

    // What the module sends.
    void deliver(CharacterId character, const std::string& message);

    // Chat lines, whatever the transport.
    void say(CharacterId character, const Notice& notice);
    void say_text(CharacterId character, const std::string& utf8);
    void say_pet(CharacterId character, const PetInfo& pet);
    void say_pets(CharacterId character);

    const Sentences& sentences() const { return sentences_; }
    std::vector<Item> items(CharacterId character) { return wire_.items(character); }
    ChatMemory& memory(CharacterId character) { return clients_[character].memory; }

private:
    struct Client {
        bool entered = false;
        Transport asked = Transport::none;  // by a hello that is not answered yet
        bool speaks_our_protocol = false;
        Transport transport = Transport::none;
        ChatTokenReader tokens;
        ChatMemory memory;
    };

    void answer_hello(CharacterId character, Client& client);
    void send(CharacterId character, Transport transport, const std::string& message);
    void pass_on(CharacterId character, const std::string& message);

    Module& module_;
    ClientWire& wire_;
    Header down_;
    Sentences sentences_;
    const CodePage& code_page_;
    std::unordered_map<CharacterId, Client> clients_;
};

}  // namespace m2pets
