// What a player or a GM can send to a real game core.
#include <fstream>

#include "common/search.h"
#include "game/metin2/clients.h"
#include "game/pets/fields.h"
#include "tests/fuzz/targets/input.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/channel.h"
#include "tests/support/shipped_rules.h"

namespace m2pets::fuzz {
namespace {

constexpr CharacterId kSender = 1, kBystander = 2;

const Sentences& english() {
    static std::ifstream file(M2PETS_SOURCE_DIR "/client_patch/m2pets_en.txt");
    static const Sentences sentences(file);
    return sentences;
}

// The sender has a pet out and one of each kind of item. Nothing that he sends may touch the bystander's pet.
class RealCore : private ClientWire {
public:
    RealCore(Header header, bool is_gm) : clients(channel.module(), *this, header, english(), code_page_) {
        for (const CharacterId id : {kSender, kBystander}) {
            channel.host.characters[id].yang = kYangMax;
            clients.enter(id);
            for (const char* line : {"grant monkey Bobo", "summon Bobo"}) {
                channel.settle();
                channel.module().gm_command(id, line);
            }
        }
        for (std::size_t use = 0; use < names_of(ItemUse()).size(); ++use) {
            const ItemRule* item = find_by(shipped_rules().items, &ItemRule::use, static_cast<ItemUse>(use));
            if (item != nullptr) channel.host.add_item(kSender, item->vnum, item->stack_max);
        }
        channel.host.characters[kSender].is_gm = is_gm;
        channel.module().flush(kBystander);
        channel.settle();
        bystanders_pet_ = encode_record(db_.store.pets.at(2));
    }

    // False once the connection is closed.
    bool settle() {
        channel.settle();
        for (const std::string& message : std::exchange(channel.host.characters[kSender].inbox, {})) {
            clients.deliver(kSender, message);
        }
        channel.module().flush(kBystander);
        channel.settle();
        const bool is_untouched = encode_record(db_.store.pets.at(2)) == bystanders_pet_;
        require(is_untouched || channel.host.is_gm(kSender), "a player cannot touch another's pet");
        return !hung_up_;
    }

private:
    std::vector<Item> items(CharacterId character) override { return channel.host.items(character); }
    std::string item_name(Vnum) override { return ""; }
    void send_packet(CharacterId, const std::string&) override {}
    void send_command(CharacterId, const std::string& line) override { send_chat(0, line); }
    void send_speech(CharacterId id, Vid, const std::string& line) override { send_chat(id, line); }
    void send_chat(CharacterId, const std::string& line) override {
        require(line.size() < 256 && line.find('\0') == std::string::npos, "a chat line fits every tree's chat");
    }
    void hang_up(CharacterId) override { hung_up_ = true; }

    MemoryDb db_{shipped_rules()};
    CodePage code_page_{"CP1252"};
    std::string bystanders_pet_;
    bool hung_up_ = false;

public:
    Channel channel{db_};
    Clients clients;
};

std::string hello(Transport transport) { return "hello " + std::to_string(kClientProtocol) + " " + name_of(transport); }

// One for each action, about his own pet and about the bystander's.
std::vector<std::string> sample_requests() {
    std::vector<std::string> messages;
    for (std::size_t action = 0; action < names_of(Action()).size(); ++action) {
        Request request;
        request.serial = static_cast<std::uint32_t>(1 + action);
        request.action = static_cast<Action>(action);
        request.pet_id = 1 + action % 2;
        request.items = {{0, 2, find_by(shipped_rules().items, &ItemRule::use, ItemUse::egg)->vnum, 1}};
        request.text = "Bongo";
        messages.push_back(ClientMessages::encode(request));
    }
    return messages;
}

// A byte for the header's width, then chunks: each is an envelope from its sizes on, less its padding.
void envelopes(const std::string& bytes) {
    Input input(bytes);
    const Header header = {176, 1 + input.below(2)};
    RealCore core(header, false);
    core.clients.take_chat(kSender, hello(Transport::packet));
    while (core.settle() && !input.is_spent()) {
        const std::string start = std::string(header.bytes, '\0') + input.chunk();
        std::vector<char> packet(start.begin(), start.end());
        packet.resize(envelope_up_bytes(header.bytes));
        packet.shrink_to_fit();  // so that ASan sees a read past its end
        core.clients.take_envelope(kSender, packet.data());
    }
}

Seeds envelope_seeds() {
    Seeds seeds;
    for (const std::string& message : sample_requests()) {
        const std::size_t width = 1 + seeds.size() % 2, size = envelope_up_bytes(width);
        const std::string sizes = {char(size), char(size >> 8U), char(message.size()), 0};
        seeds.push_back(char(width - 1) + as_chunk(sizes + message));
    }
    return seeds;
}

// Requests that are well formed, so that they get past the envelope at once.
void requests(const std::string& bytes) {
    Input input(bytes);
    RealCore core({176, 1}, false);
    const std::vector<Item>& bag = core.channel.host.characters[kSender].items;
    for (std::uint32_t serial = 1; core.settle() && !input.is_spent(); ++serial) {
        Request request;
        Scrambler scrambler(input, 1);
        request.fields(scrambler);
        request.serial = serial;
        for (Offer& offer : request.items) {
            if (bag.empty() || input.one_in(8)) continue;
            const Item& item = input.pick(bag);
            offer = {item.window, item.cell, item.vnum, offer.count};
        }
        require(core.channel.module().client_message(kSender, ClientMessages::encode(request)), "it is taken");
        core.channel.settle();
        int answers = 0;
        for (const std::string& message : core.channel.host.characters[kSender].inbox) {
            ServerMessages::dispatch(message, [&](const auto& sent) {
                if constexpr (std::is_same_v<decltype(sent), const Answer&>) answers += sent.serial == serial ? 1 : 0;
            });
        }
        require(answers == 1, "each request gets exactly one answer");
    }
}

// Lines, each of them what follows "/m2pets ".
void chat(const std::string& bytes) {
    ChatTokenReader reader;
    const std::string sent = bytes.substr(0, kRequestBytesMax);
    std::string received;
    for (const std::string& token : make_chat_tokens(sent)) reader.take(token, received);
    require(received == sent, "a message comes through chat unchanged");

    RealCore core({176, 1}, false);
    for (const std::string& line : lines_of(bytes)) {
        core.clients.take_chat(kSender, line);
        if (!core.settle()) break;
    }
}

Seeds chat_seeds() {
    const std::string greeting = hello(Transport::chat) + "\n";
    Seeds seeds = {greeting + "+AQ==\n"};
    for (const std::string& message : sample_requests()) seeds.push_back(greeting + make_chat_tokens(message).at(0));
    return seeds;
}

// Lines, each of them what follows "/pet ". The answers become chat lines.
void gm_lines(const std::string& bytes) {
    RealCore core({176, 1}, true);
    for (const std::string& line : lines_of(bytes)) {
        core.channel.module().gm_command(kSender, line);
        core.settle();
    }
}

Seeds gm_seeds() {
    Seeds seeds = {"hatch monkey_egg \"Sir Bongo\"\nfeed \"Sir Bongo\"\nbuy tasty_treat 2\nuse tasty_treat #1\nreload",
                   "", ""};
    for (const std::string& action : names_of(Action())) seeds[1] += action + "\n" + action + " Bobo\n";
    for (const std::string& field : names_of(Field())) seeds[2] += field + " 3\n";
    const Rules& rules = shipped_rules();
    for (const std::string& species : {rules.companions.species.front().key, rules.tamed.species.front().key}) {
        seeds.push_back("grant " + species + " Rex1\nsummon Rex1\n" + seeds[2]);
    }
    return seeds;
}

}  // namespace

std::vector<Target> client_targets() {
    return {{"envelope", envelopes, envelope_seeds},
            {"request", requests, random_seeds},
            {"chat", chat, chat_seeds},
            {"gm_line", gm_lines, gm_seeds}};
}

}  // namespace m2pets::fuzz
