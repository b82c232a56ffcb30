#include "game/metin2/clients.h"

#include "common/texts.h"

namespace m2pets {
namespace {

struct NoticePicker {
    Notice notice;
    Vid speaker = 0;

    void operator()(const Announcement& announcement) { notice = announcement.notice; }
    void operator()(const Speech& speech) {
        notice = speech.notice;
        speaker = speech.vid;
    }
    template <class Other>
    void operator()(const Other&) {}
};

constexpr Text<void(text::Name, text::Name, text::StageKey, text::Count, text::Seconds)> kPetLine{"chat.pet"};
constexpr Text<void(text::Name, text::Name, text::Count, text::Seconds, text::Count)> kCompanionLine{"chat.companion"};
constexpr Text<void(text::Name, text::Name, text::Count, text::Count, text::Count, text::Count, text::Count)>
    kTamedLine{"chat.tamed"};

}  // namespace

Clients::Clients(Module& module, ClientWire& wire, Header down, Sentences sentences, const CodePage& code_page)
    : module_(module), wire_(wire), down_(down), sentences_(std::move(sentences)), code_page_(code_page) {
    sentences_.name_items_by([&wire, &code_page](Vnum vnum) { return code_page.to_utf8(wire.item_name(vnum)); });
}

void Clients::enter(CharacterId character) {
    Client& client = clients_[character];
    client.entered = true;
    module_.character_entered(character);
    module_.client_message(character, ClientMessages::encode(ClientHello()));
    answer_hello(character, client);
}

void Clients::leave(CharacterId character) {
    clients_.erase(character);
    module_.character_left(character);
}

bool Clients::has_entered(CharacterId character) const {
    const auto found = clients_.find(character);
    return found != clients_.end() && found->second.entered;
}

Transport Clients::transport(CharacterId character) const {
    const auto found = clients_.find(character);
    return found != clients_.end() ? found->second.transport : Transport::none;
}

// Anyone can type these by accident, so what makes no sense before a hello is ignored.
void Clients::take_chat(CharacterId character, const std::string& words) {
    Client& client = clients_[character];
    const PatchLine line = read_patch_line(words);
    if (line.is_hello) {
        if (client.transport != Transport::none || line.asked == Transport::none) return;
        client.asked = line.asked;
        client.speaks_our_protocol = line.protocol == kClientProtocol;
        if (client.entered) answer_hello(character, client);
        return;
    }
    if (client.transport != Transport::chat) return;
    std::string message;
    const ChatTokenReader::Read read = client.tokens.take(line.token, message);
    if (read == ChatTokenReader::Read::broken) wire_.hang_up(character);
    if (read == ChatTokenReader::Read::message) pass_on(character, message);
}

void Clients::take_envelope(CharacterId character, const char* packet) {
    std::string message;
    if (transport(character) == Transport::packet && open_envelope(packet, down_.bytes, message)) {
        pass_on(character, message);
    } else {
        wire_.hang_up(character);
    }
}

void Clients::pass_on(CharacterId character, const std::string& message) {
    if (!module_.client_message(character, message)) wire_.hang_up(character);
}

void Clients::answer_hello(CharacterId character, Client& client) {
    const Transport asked = client.asked;
    client.asked = Transport::none;
    if (asked == Transport::none) return;
    send(character, asked, ServerMessages::encode(ServerHello()));
    if (!client.speaks_our_protocol) return;
    client.transport = asked;
    Order listing;
    listing.preview = true;  // if the pets are still loading, they are shown when they come, with no refusal now
    module_.order(character, listing);
}

void Clients::deliver(CharacterId character, const std::string& message) {
    const Transport chosen = transport(character);
    if (chosen != Transport::none) return send(character, chosen, message);
    NoticePicker picker;
    ServerMessages::dispatch(message, picker);
    if (picker.notice.key.empty() || !has_entered(character)) return;
    if (picker.speaker == 0) return say(character, picker.notice);
    for (const std::string& line : cut_into_chat_lines(sentences_.sentence(picker.notice, module_.rules()))) {
        wire_.send_speech(character, picker.speaker, code_page_.to_host(line));
    }
}

void Clients::send(CharacterId character, Transport transport, const std::string& message) {
    if (transport == Transport::chat) {
        for (const std::string& token : make_chat_tokens(message)) wire_.send_command(character, "m2pets " + token);
        return;
    }
    const std::string packet = make_envelope(down_, message);
    if (!packet.empty()) wire_.send_packet(character, packet);
}

void Clients::say(CharacterId character, const Notice& notice) {
    say_text(character, sentences_.sentence(notice, module_.rules()));
}

void Clients::say_text(CharacterId character, const std::string& utf8) {
    for (const std::string& line : cut_into_chat_lines(utf8)) wire_.send_chat(character, code_page_.to_host(line));
}

void Clients::say_pet(CharacterId character, const PetInfo& pet) {
    if (pet.set_aside) return say(character, text::pet_set_aside(pet.name));
    const std::string id = std::to_string(pet.id);  // as it is typed, with no separator
    if (!pet.tamed.empty()) {
        const TamedView& view = pet.tamed.front();
        return say(character, kTamedLine(pet.name, id, pet.level, view.hp, view.max_hp, view.sp, view.max_sp));
    }
    if (pet.companion.empty()) return say(character, kPetLine(pet.name, id, pet.stage, pet.level, pet.life_s));
    const CompanionView& view = pet.companion.front();
    say(character, kCompanionLine(pet.name, id, pet.level, view.stamina_s, view.unspent_points));
}

void Clients::say_pets(CharacterId character) {
    const std::vector<PetInfo> pets = module_.pets(character);
    if (pets.empty()) say(character, Notice{"chat.no_pets", {}});
    for (const PetInfo& pet : pets) say_pet(character, pet);
}

}  // namespace m2pets
