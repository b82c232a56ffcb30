// Real modules in real time, linked to a running m2pets-db whose players `bench-db fill` has stored. Prints a line
// when all are online, and JSON at the end.
#include <boost/asio/io_context.hpp>
#include <deque>
#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>
#include <optional>

#include "game/pets/kind.h"
#include "game/standalone/server/db_dialer.h"
#include "tests/bench/db/samples.h"
#include "tests/bench/db/soak_host.h"

namespace m2pets {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;
using std::chrono::seconds;

constexpr milliseconds kPulse(1000 / kPulsesPerSecond);
constexpr std::size_t kPlayersPerChannel = 2000;
constexpr std::size_t kArrivalsPerPulse = 8;  // so a channel is full after ten seconds
constexpr seconds kWarmUp(13);
constexpr seconds kLoadingScreen(2);
constexpr seconds kLastAnswersWait(6);

// For each player, on average.
constexpr double kPaysEveryS = 120;
constexpr double kWarpsEveryS = 300;
constexpr double kLeavesEveryS = 1800;

constexpr std::int64_t kMonsterHp = 12000;  // two blows
constexpr std::int64_t kMonstersBlow = 60;
constexpr std::int64_t kKillExp = 5000;
constexpr Vnum kScrollVnum = 55008;
constexpr std::uint16_t kSnackCell = 0;
constexpr std::uint16_t kScrollCell = 1;

std::int64_t ms_since(Clock::time_point then) { return std::chrono::ceil<milliseconds>(Clock::now() - then).count(); }

// Three in five, whichever kind of pet is out.
bool hunts(CharacterId id) { return id / kPetsEach % 5 < 3; }

FakeCharacter stored_character(CharacterId id, const Rules& rules) {
    FakeCharacter character;
    character.is_gm = false;
    character.yang = 1000000000;
    character.marks = {kStoredSerial, kStoredSerial, 0, kStoredSerial};
    const auto give = [&](Vnum vnum, std::uint32_t count, const Pet& pet) {
        const auto cell = static_cast<std::uint16_t>(character.items.size());
        character.items.push_back({id * 8 + cell, 0, cell, vnum, count, pet.id, pet.key});
    };
    give(kSnackVnum, 200, Pet());
    give(kScrollVnum, 200, Pet());
    for (unsigned position = 0; position < kPetsEach; ++position) {
        const Pet pet = sample_pet(id, position);
        if (position != kCompanionPosition) give(kind_of(pet).holder_vnum(pet, rules), 1, pet);
    }
    return character;
}

// A snack for a growth pet, a new name for the tamed one, or the companion's stance. All go through the journal.
Request paid_request(CharacterId id, unsigned position, std::uint32_t serial) {
    Request request;
    request.serial = serial;
    request.pet_id = pet_id_of(id, position);
    request.action = position == kCompanionPosition ? Action::stance : Action::use;
    if (position == kCompanionPosition) {
        request.text = "assist";
    } else if (position == kTamedPosition) {
        request.items = {{0, kScrollCell, kScrollVnum, 1}};
        request.text = "Name" + std::to_string(serial);
    } else {
        request.items = {{0, kSnackCell, kSnackVnum, 1}};
    }
    return request;
}

struct Channel {
    Channel(boost::asio::io_context& io, const Config& config, std::size_t number)
        : module(host, "channel-" + std::to_string(number)), dialer(io, config.db, module, [] {}) {
        host.dice.seed(static_cast<unsigned>(number));
        host.module = &module;
        host.db_wire = [this](const std::string& message) { dialer.send(message); };
    }

    SoakHost host;
    Module module;
    DbDialer dialer;
    std::vector<CharacterId> online;
    std::size_t pulses = 0;
};

struct Player {
    Clock::time_point entered_at;
    std::optional<Clock::time_point> asked_at;
    std::uint32_t requests = 0;
    Vid monster = 0;
};

class Soak {
public:
    Soak(const Config& config, CharacterId stored, std::size_t online) : players_(stored + 1), offline_(stored) {
        std::iota(offline_.begin(), offline_.end(), 1);
        for (std::size_t number = 1; (number - 1) * kPlayersPerChannel < online; ++number) {
            Channel& channel = channels_.emplace_back(io_, config, number);
            channel.host.on_answer = [this](CharacterId id, const Answer& answer) { take(id, answer); };
            while (!channel.module.is_linked()) io_.run_one();
        }
        arrivals_left_ = online;
        for (const CharacterId id : offline_) away_[id] = stored_character(id, *channels_[0].module.rules());
    }

    nlohmann::json run(seconds length) {
        due_ = Clock::now();
        play(kWarmUp);
        std::cout << "all are online" << std::endl;
        counts_.clear();
        may_pay_ = true;
        play(length);
        const std::map<std::string, std::int64_t> counts = counts_;
        may_pay_ = false;
        play(kLastAnswersWait);
        return {{"counts", counts},
                {"answers_by_ms", answers_by_ms_},
                {"pulses_by_delay_ms", pulses_by_delay_ms_},
                {"refusals", refusals_}};
    }

private:
    // The channels take turns, evenly spread over a pulse. One that is late catches up.
    void play(seconds length) {
        for (const Clock::time_point end = due_ + length; due_ < end;) {
            for (Channel& channel : channels_) {
                due_ += Clock::duration(kPulse) / channels_.size();
                io_.run_until(due_);
                io_.poll();
                if (may_pay_) ++pulses_by_delay_ms_[ms_since(due_)];
                pulse(channel);
            }
        }
    }

    void pulse(Channel& channel) {
        if (!channel.module.is_linked()) throw std::runtime_error("a link was lost");
        const auto date = std::chrono::duration_cast<milliseconds>(std::chrono::system_clock::now().time_since_epoch());
        channel.host.move_wall_clock(date.count() - channel.host.clock_ms);
        channel.host.answer_mark_reads();
        for (std::size_t i = 0; i < kArrivalsPerPulse && arrivals_left_ > 0; ++i, --arrivals_left_) log_in(channel);
        const std::vector<CharacterId>& online = channel.online;
        for (std::size_t i = channel.pulses++ % kPulsesPerSecond; i < online.size(); i += kPulsesPerSecond) {
            if (hunts(online[i])) fight(channel, online[i]);
        }
        if (may_pay_) now_and_then(channel, kPaysEveryS, [&](std::size_t seat) { pay(channel, online[seat]); });
        now_and_then(channel, kWarpsEveryS, [&](std::size_t seat) {
            enter(channels_[below(channels_.size())], leave(channel, seat));
            ++counts_["warps"];
        });
        now_and_then(channel, kLeavesEveryS, [&](std::size_t seat) {
            offline_.push_back(leave(channel, seat));
            log_in(channel);
        });
        channel.module.pulse();
    }

    // Nobody acts while his screen loads or he waits for an answer.
    void now_and_then(Channel& channel, double every_s, const std::function<void(std::size_t seat)>& act) {
        if (channel.online.empty()) return;
        const double mean = static_cast<double>(channel.online.size()) / every_s / kPulsesPerSecond;
        for (int left = std::poisson_distribution<>(mean)(dice_); left > 0 && !channel.online.empty(); --left) {
            const std::size_t seat = below(channel.online.size());
            const Player& player = players_[channel.online[seat]];
            if (!player.asked_at && due_ - player.entered_at >= kLoadingScreen) act(seat);
        }
    }

    void log_in(Channel& channel) {
        enter(channel, take_out(offline_, below(offline_.size())));
        ++counts_["logins"];
    }

    void enter(Channel& channel, CharacterId id) {
        channel.host.characters.insert(away_.extract(id));
        channel.online.push_back(id);
        players_[id].entered_at = due_;
        players_[id].monster = channel.host.add_monster(kMonsterHp);
        channel.module.character_entered(id);
        channel.module.client_message(id, ClientMessages::encode(ClientHello()));
    }

    CharacterId leave(Channel& channel, std::size_t seat) {
        const CharacterId id = take_out(channel.online, seat);
        channel.module.character_left(id);
        channel.host.monsters.erase(players_[id].monster);
        away_.insert(channel.host.characters.extract(id));
        return id;
    }

    void fight(Channel& channel, CharacterId id) {
        Vid& monster = players_[id].monster;
        if (channel.host.monsters.at(monster).state.hp <= 0) {
            if (channel.host.monsters.at(monster).rewarded) channel.module.owner_gained_exp(id, kKillExp);
            channel.host.monsters.erase(monster);
            monster = channel.host.add_monster(kMonsterHp);
            ++counts_["kills"];
        }
        channel.module.pet_takes_blow(id, kMonstersBlow, Element::none, monster);
        channel.host.hurt(monster, id, kMonsterHp / 2);
    }

    // Its time counts from when the pulse was due, so a late pulse hides nothing.
    void pay(Channel& channel, CharacterId id) {
        Player& player = players_[id];
        player.asked_at = due_;
        ++counts_["payments"];
        const Request request = paid_request(id, static_cast<unsigned>(below(kPetsEach)), ++player.requests);
        channel.module.client_message(id, ClientMessages::encode(request));
    }

    void take(CharacterId id, const Answer& answer) {
        const Clock::time_point asked_at = std::exchange(players_[id].asked_at, std::nullopt).value();
        ++(answer.ok ? answers_by_ms_[ms_since(asked_at)] : refusals_[answer.notice.key]);
    }

    std::size_t below(std::size_t count) { return std::uniform_int_distribution<std::size_t>(0, count - 1)(dice_); }

    static CharacterId take_out(std::vector<CharacterId>& ids, std::size_t index) {
        const CharacterId id = std::exchange(ids[index], ids.back());
        ids.pop_back();
        return id;
    }

    boost::asio::io_context io_{1};
    std::deque<Channel> channels_;
    std::vector<Player> players_;  // by id
    std::vector<CharacterId> offline_;
    std::map<CharacterId, FakeCharacter> away_;
    std::mt19937 dice_{std::random_device()()};
    Clock::time_point due_;
    std::size_t arrivals_left_ = 0;
    bool may_pay_ = false;
    std::map<std::string, std::int64_t> counts_;
    std::map<std::int64_t, std::int64_t> answers_by_ms_;
    std::map<std::int64_t, std::int64_t> pulses_by_delay_ms_;
    std::map<std::string, std::int64_t> refusals_;
};

}  // namespace
}  // namespace m2pets

int main(int argc, char** argv) try {
    using namespace m2pets;
    if (argc != 5) throw std::invalid_argument("usage: bench-soak CONFIG STORED ONLINE SECONDS");
    Soak soak(load_config(argv[1]), static_cast<CharacterId>(std::stoul(argv[2])), std::stoul(argv[3]));
    std::cout << soak.run(seconds(std::stoi(argv[4]))) << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
