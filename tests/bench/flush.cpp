// Pets whose new EXP a running m2pets-db makes durable per second, from link to disk, against one whole-row REPLACE
// per pet in the same database. Prints JSON. It fills the database, so give it a throwaway one.
#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>
#include <random>

#include "db/mysql_store.h"
#include "runtime/connection.h"
#include "runtime/secret.h"

namespace m2pets {
namespace {

namespace asio = boost::asio;
using Clock = std::chrono::steady_clock;

constexpr PetId kStoredPets = 100000;  // one for each character, with his id
constexpr PetId kPetsOut = 10000;
constexpr std::size_t kPetsPerSave = 1250;  // what a channel of 5,000 hunters sends four times a second
constexpr int kSavesUnderWay = 4;           // far fewer pets than are out, so no two of their rows are merged
constexpr std::chrono::seconds kRun(3);

Pet sample_pet(PetId id) {
    Pet pet;
    pet.id = pet.owner_id = id;
    pet.key = pet.growth_seed = id * 21383;
    pet.name = "Pet number " + std::to_string(id);
    pet.species = 1;
    pet.level = 90;
    pet.clock = {1800000000, 0, 500000, 1209600, 3000000, 3000000, true};
    pet.bonuses = {{1, 90, 5, 0}, {2, 60, 4, 0}, {3, 100, 4, 0}};
    pet.skills = {{0, 6, 20, 0}, {1, 10, 20, 1800000000}};
    return pet;
}

void fill(const Config& config) {
    MysqlStore store(config.mysql);
    store.open();
    Batch batch;
    batch.has_writes = true;
    batch.totals.last_pet_id = kStoredPets;
    for (PetId id = 1; id <= kStoredPets; ++id) {
        batch.pets.push_back(sample_pet(id));
        batch.exps.push_back({id, 0});
    }
    store.run(batch);
}

std::vector<PetId> pets_out() {
    std::vector<PetId> ids(kStoredPets);
    std::iota(ids.begin(), ids.end(), 1);
    std::shuffle(ids.begin(), ids.end(), std::mt19937(std::random_device()()));
    ids.resize(kPetsOut);
    return ids;
}

double per_second(std::int64_t count, Clock::time_point start) {
    return static_cast<double>(count) / std::chrono::duration<double>(Clock::now() - start).count();
}

double replace_rate(const Config& config, const std::vector<PetId>& ids) {
    Mysql mysql(config.mysql);
    mysql.run("CREATE TABLE bench_whole_row LIKE m2pets_pet");
    mysql.run("INSERT INTO bench_whole_row SELECT * FROM m2pets_pet");
    const Clock::time_point start = Clock::now();
    std::int64_t rows = 0;
    for (; Clock::now() - start < kRun; ++rows) {
        Pet pet = sample_pet(ids[static_cast<std::size_t>(rows) % ids.size()]);
        pet.mob_exp = rows + 1;
        mysql.execute("REPLACE INTO bench_whole_row VALUES (?,?,'growth','sealed',?,?,?,?,0,?)",
                      {pet.id, pet.owner_id, pet.name, pet.species, pet.level, pet.stage, encode_record(pet)});
    }
    return per_second(rows, start);
}

class Flusher {
public:
    Flusher(const Config& config, std::vector<PetId> ids) : ids_(std::move(ids)) {
        asio::ip::tcp::socket socket(io_);
        socket.connect({asio::ip::make_address(config.db.address), config.db.port});
        link_ = std::make_shared<Connection>(std::move(socket), SecureStream::Side::caller,
                                             load_or_make_key(config.db.key_file),
                                             Connection::Limits{kLinkMessageBytesMax, kLinkMessageBytesMax});
    }

    double rate() {
        link_->start({[this] { acquire_all(); },
                      [this](const std::string& bytes) { DbMessages::dispatch(bytes, *this); },
                      [](const std::string& reason) { throw std::runtime_error("m2pets-db: " + reason); }});
        io_.run();
        return per_second(saved_ * static_cast<std::int64_t>(kPetsPerSave), start_);
    }

    void operator()(const Granted&) {
        if (++granted_ < ids_.size()) return;
        start_ = Clock::now();
        for (int i = 0; i < kSavesUnderWay; ++i) send_save();
    }
    void operator()(const Saved&) {
        ++saved_;
        if (Clock::now() - start_ < kRun) send_save();
        if (saved_ == sent_) io_.stop();
    }
    template <class Other>
    void operator()(const Other&) {}

private:
    void acquire_all() {
        link_->send(GameMessages::encode(Hello{kLinkProtocol, "bench", 1, 0, 0}));
        for (const PetId id : ids_) link_->send(GameMessages::encode(Acquire{id, 0, true, 0, 0}));
    }

    void send_save() {
        Save save;
        save.number = ++sent_;
        for (std::size_t i = 0; i < kPetsPerSave; ++i) save.exps.push_back({ids_[next_++ % ids_.size()], sent_});
        link_->send(GameMessages::encode(save));
    }

    asio::io_context io_;
    std::shared_ptr<Connection> link_;
    std::vector<PetId> ids_;
    Clock::time_point start_;
    std::size_t granted_ = 0;
    std::size_t next_ = 0;
    std::int64_t sent_ = 0;
    std::int64_t saved_ = 0;
};

}  // namespace
}  // namespace m2pets

int main(int argc, char** argv) try {
    using namespace m2pets;
    if (argc != 3) throw std::invalid_argument("usage: bench-flush CONFIG fill|measure");
    spdlog::set_level(spdlog::level::off);
    const Config config = load_config(argv[1]);
    if (std::string(argv[2]) == "fill") {
        fill(config);
        return 0;
    }
    const std::vector<PetId> ids = pets_out();
    std::cout << nlohmann::json(
                     {{"replace_per_s", replace_rate(config, ids)}, {"flush_per_s", Flusher(config, ids).rate()}})
              << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
