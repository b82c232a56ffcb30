#include <ctime>
#include <deque>
#include <unordered_map>

#include "tests/bench/db/rates.h"
#include "tests/bench/db/samples.h"

namespace m2pets {
namespace {

constexpr std::size_t kPetsPerSave = 1250;  // what a channel of 5,000 hunters sends four times a second
constexpr std::int64_t kSavesUnderWay = 4;  // far fewer pets than are out, so no two of their rows are merged

void log_in(Caller& caller, const Players& players, const std::function<void(Granted&)>& take) {
    std::size_t grants = 0;
    caller.on_granted = [&](Granted& granted) {
        if (granted.pets.size() != kPetsEach || granted.journal.empty()) throw std::runtime_error("a grant is short");
        take(granted);
        ++grants;
    };
    for (const CharacterId id : players) caller.send(Acquire{id, 0, true, 0, kStoredSerial, {}, {}});
    caller.run_until([&] { return grants == players.size(); });
}

}  // namespace

double login_rate(Caller& caller, const Players& players) {
    const Clock::time_point start = Clock::now();
    log_in(caller, players, [](Granted&) {});
    return per_second(players.size(), start);
}

double flush_rate(Caller& caller, const Players& players) {
    login_rate(caller, players);
    const std::int64_t exp_before = std::time(nullptr) % 1000000 * 1000;  // unlike any that is stored
    std::int64_t sent = 0;
    std::int64_t saved = 0;
    std::size_t pets = 0;
    const auto send_save = [&] {
        Save save;
        save.number = ++sent;
        while (save.exps.size() < kPetsPerSave) {
            const CharacterId id = players[pets++ % players.size()];
            save.exps.push_back({pet_id_of(id, position_out(id)), exp_before + sent});
        }
        caller.send(save);
    };
    const Clock::time_point start = Clock::now();
    caller.on_saved = [&](const Saved&) {
        ++saved;
        if (Clock::now() - start < kRun) send_save();
    };
    while (sent < kSavesUnderWay) send_save();
    caller.run_until([&] { return saved == sent; });
    return per_second(pets, start);
}

// As a module sends it: a Begin, then a Save of its own for the closing. It counts once that is acknowledged.
double paid_rate(Caller& caller, const Players& players) {
    std::unordered_map<CharacterId, Begin> begins;
    log_in(caller, players, [&](Granted& granted) {
        Pet& pet = granted.pets.at(position_out(granted.character)).pet;
        begins[granted.character].intent = sample_intent(std::move(pet), granted.last_serial + 1);
    });
    std::deque<CharacterId> closing;
    std::size_t begun_count = players.size();
    std::size_t done = 0;
    const Clock::time_point start = Clock::now();
    caller.on_begun = [&](const Begun& begun) {
        if (!begun.accepted) throw std::runtime_error("an intent was refused");
        Save save;
        save.number = static_cast<std::int64_t>(done + closing.size() + 1);
        save.characters.push_back({begun.character, {{begun.serial, true, begins[begun.character].intent.pets}}, {}});
        caller.send(save);
        closing.push_back(begun.character);
    };
    caller.on_saved = [&](const Saved&) {
        Begin& begin = begins[closing.front()];
        closing.pop_front();
        ++done;
        if (Clock::now() - start >= kRun) return;
        begin.intent = sample_intent(std::move(begin.intent.pets.front()), begin.intent.serial + 1);
        caller.send(begin);
        ++begun_count;
    };
    for (const CharacterId id : players) caller.send(begins[id]);
    caller.run_until([&] { return done == begun_count; });
    return per_second(done, start);
}

}  // namespace m2pets
