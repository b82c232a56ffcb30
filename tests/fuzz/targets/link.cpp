// The link between a game process and the db process: its encryption, and what a faulty peer with the key can say.
#include "common/secure_stream.h"
#include "tests/fuzz/targets/play.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/shipped_rules.h"

namespace m2pets::fuzz {
namespace {

constexpr std::size_t kMessageBytesMax = 200;

SecureStream stream_of(SecureStream::Side side, const std::string& greeting) {
    return {side, std::string(32, 'k'), greeting, kMessageBytesMax};
}

// An honest caller's frames pass through the fuzzer's hands, and arrive in pieces.
void secure_stream(const std::string& bytes) {
    Input input(bytes);
    // Fresh for each input, as for each real link, or the fuzzer would learn good frames from its earlier runs.
    std::string ours = std::to_string(std::hash<std::string>()(bytes));
    ours.resize(SecureStream::kGreetingBytes);
    const std::string theirs(SecureStream::kGreetingBytes, 'c');
    SecureStream listener = stream_of(SecureStream::Side::listener, ours);
    SecureStream caller = stream_of(SecureStream::Side::caller, theirs);
    caller.receive(ours.data(), ours.size());

    std::vector<std::string> sent(input.below(5));
    std::string wire = theirs;
    for (std::string& message : sent) caller.seal(message = input.take(input.below(40)), wire);
    const std::string honest = wire;
    for (std::size_t edits = input.below(3); edits > 0; --edits) {
        const std::size_t at = input.below(wire.size() + 1), cut = input.below(40);
        const std::size_t replayed_from = input.below(honest.size());
        wire.replace(at, cut, input.one_in(2) ? honest.substr(replayed_from, input.byte()) : input.chunk());
    }

    std::size_t received = 0;
    bool is_broken = false;
    for (Input pieces(wire); !pieces.is_spent();) {
        const std::string piece = pieces.take(1 + input.byte());
        listener.receive(piece.data(), piece.size());
        std::string message;
        SecureStream::Read read;
        while ((read = listener.next(message)) == SecureStream::Read::message) {
            require(!is_broken && received < sent.size() && message == sent[received++], "only what was sent arrives");
        }
        require(!is_broken || read == SecureStream::Read::broken, "a broken stream stays broken");
        is_broken = read == SecureStream::Read::broken;
    }
    require(wire != honest || (received == sent.size() && !is_broken), "an untouched stream arrives whole");
}

// Play, in which a game process's messages are changed on their way and others are slipped in.
void link_to_db(const std::string& bytes) {
    Input input(bytes);
    Play game(shipped_rules(), input);
    Channel& faulty = game.channels[0];
    const auto wire = faulty.host.db_wire;
    faulty.host.db_wire = [&](std::string message) {
        if (input.one_in(6)) {
            GameMessages::dispatch(std::string(message), [&](auto& decoded) {
                Scrambler scrambler(input, 16);
                decoded.fields(scrambler);
                message = GameMessages::encode(decoded);
            });
        }
        wire(message);
    };
    while (!input.is_spent()) {
        if (input.one_in(2)) wire(any_message(GameMessages(), input));
        game.step();
        if (!faulty.module().is_linked()) faulty.connect();
    }
    game.settle();
}

// The module trusts the rules, since only checked ones are sent: the target `rules` plays on those.
bool holds_rules(const std::string& message) {
    bool found = false;
    DbMessages::dispatch(message,
                         [&](const auto& decoded) { found = std::is_same_v<decltype(decoded), const RulesUpdate&>; });
    return found;
}

// Play, in which the db process says anything, or grants pets and journal entries that were damaged in storage.
void link_to_game(const std::string& bytes) {
    Input input(bytes);
    Play game(shipped_rules(), input);
    Channel& victim = game.channels[0];
    while (!input.is_spent()) {
        if (input.one_in(4)) {
            MemoryStore& store = game.db.store;
            Scrambler scrambler(input, 16);
            auto& [id, pet] = input.pick(store.pets);
            pet.fields(scrambler);
            pet.id = id;
            auto& [key, intent] = input.pick(store.journal);
            if (input.one_in(2)) intent.fields(scrambler);
            std::tie(intent.character, intent.serial) = key;
            // As MySQL would give them back.
            require(decode_record(encode_record(pet), pet) && decode_record(encode_record(intent), intent),
                    "what was written can be read");
            game.db.restart();
            for (Channel& each : game.channels) game.restart(each);
        } else if (const std::string message = any_message(DbMessages(), input); !holds_rules(message)) {
            victim.module().link_message(message);
        }
        if (!victim.module().is_linked()) victim.connect();
        game.step();
    }
    game.settle();
}

}  // namespace

std::vector<Target> link_targets() {
    return {{"secure_stream", secure_stream, random_seeds},
            {"link_to_db", link_to_db, random_seeds},
            {"link_to_game", link_to_game, random_seeds}};
}

}  // namespace m2pets::fuzz
