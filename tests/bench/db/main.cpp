// One measurement of a running m2pets-db, or of its baseline. Prints JSON. Give it a throwaway database.
#include <unistd.h>

#include <fstream>
#include <iostream>
#include <numeric>
#include <random>

#include "tests/bench/db/rates.h"
#include "tests/bench/db/samples.h"

namespace m2pets {
namespace {

constexpr const char* kUsage =
    "usage: bench-db CONFIG fill FIRST LAST | CONFIG memory STORED PLAYERS DB_PID | CONFIG WORKLOAD STORED PLAYERS";

Players some_of(CharacterId stored, std::size_t count) {
    Players players(stored);
    std::iota(players.begin(), players.end(), 1);
    std::shuffle(players.begin(), players.end(), std::mt19937(std::random_device()()));
    players.resize(count);
    return players;
}

double resident_bytes(const std::string& pid) {
    double pages = 0;
    if (!(std::ifstream("/proc/" + pid + "/statm") >> pages >> pages)) throw std::runtime_error("no process " + pid);
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

double measure(const Config& config, const std::string& workload, const Players& players, const std::string& db_pid) {
    if (workload == "query_per_pet") return query_per_pet_rate(config, players);
    if (workload == "replace") return replace_rate(config, players);
    if (workload == "single_commit") return single_commit_rate(config, players);
    Caller caller(config);
    if (workload == "login") return login_rate(caller, players);
    if (workload == "flush") return flush_rate(caller, players);
    if (workload == "paid") return paid_rate(caller, players);
    if (workload != "memory") throw std::invalid_argument(kUsage);
    const double before = resident_bytes(db_pid);
    login_rate(caller, players);
    return (resident_bytes(db_pid) - before) / static_cast<double>(players.size() * kPetsEach);
}

void run(const std::vector<std::string>& words) {
    if (words.size() < 4) throw std::invalid_argument(kUsage);
    const Config config = load_config(words[0]);
    const auto first = static_cast<CharacterId>(std::stoul(words[2]));
    const auto second = static_cast<CharacterId>(std::stoul(words[3]));
    if (words[1] == "fill") return fill(config, first, second);
    std::cout << measure(config, words[1], some_of(first, second), words.back()) << '\n';
}

}  // namespace
}  // namespace m2pets

int main(int argc, char** argv) try {
    std::cout.precision(10);
    m2pets::run({argv + 1, argv + argc});
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
