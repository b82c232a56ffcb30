// What a pet gets back for a downtime.
#include <gtest/gtest.h>

#include <memory>
#include <random>

#include "db/service/server_clock.h"
#include "game/pets/growth/life.h"
#include "tests/support/memory_store.h"

namespace m2pets {
namespace {

// Nobody can log in from hour 10 to hour 20, and life is given back at hour 30.
struct DowntimeTest : testing::Test {
    static constexpr std::int64_t kHourS = 3600;
    std::vector<Downtime> downtimes;

    static Pet born(std::int64_t hour, std::int64_t life_hours) {
        Pet pet;
        pet.clock.as_of_s = pet.clock.life_as_of_s = hour * kHourS;
        pet.clock.life_s = pet.clock.max_life_s = life_hours * kHourS;
        pet.clock.life_runs = true;
        return pet;
    }
    std::int64_t wind(Pet& pet, std::int64_t hour) {
        if (hour >= 30) downtimes = {{{10 * kHourS, 20 * kHourS}, 30 * kHourS, 30 * kHourS}};
        pet.clock = clock_at(pet, {hour * kHourS, hour * kHourS, 0, &downtimes});
        return pet.clock.life_s / kHourS;
    }
};

TEST_F(DowntimeTest, APetGetsBackWhatItSpentInItHoweverOftenItIsWound) {
    struct Case {
        std::int64_t born_at, life, life_at_32;
    };
    // It lives on; dies before, in and after the downtime; is born after it.
    for (const Case one : {Case{0, 100, 78}, Case{0, 9, 0}, Case{0, 14, 2}, Case{0, 25, 8}, Case{21, 100, 89}}) {
        for (const std::vector<int>& hours : {std::vector<int>{}, {22}, {22, 29, 30, 31, 31}}) {
            downtimes.clear();
            Pet pet = born(one.born_at, one.life);
            for (const int hour : hours) wind(pet, hour);
            EXPECT_EQ(wind(pet, 32), one.life_at_32) << one.life << " " << hours.size();
        }
    }
}

TEST_F(DowntimeTest, APetThatWasInItsBoxGetsNothing) {
    Pet pet = born(0, 100);
    wind(pet, 5);
    pet.place = Place::boxed;
    EXPECT_EQ(wind(pet, 32), 95);
}

TEST_F(DowntimeTest, WhereAPetWasThenCountsAndNotWhereItIsNow) {
    struct Case {
        int boxed_at, unboxed_at, life_at_32;
    };
    // In its box through the downtime, before it, and after it.
    for (const Case one : {Case{5, 25, 88}, Case{2, 7, 83}, Case{21, 29, 86}}) {
        downtimes.clear();
        Pet pet = born(0, 100);
        wind(pet, one.boxed_at);
        pet.place = Place::boxed;
        wind(pet, one.unboxed_at);
        pet.place = Place::sealed;
        EXPECT_EQ(wind(pet, 32), one.life_at_32) << one.boxed_at;
    }
}

TEST_F(DowntimeTest, APetWhoseLifeStoodStillGetsNothing) {
    Pet pet = born(0, 100);
    pet.clock.life_s /= 2;
    pet.clock.life_runs = false;
    wind(pet, 25);
    pet.clock.life_runs = true;
    EXPECT_EQ(wind(pet, 32), 43);
}

TEST_F(DowntimeTest, BeforeItsLastBreakItGetsNoLess) {
    Pet pet = born(0, 100);
    for (const int hour : {12, 18, 22, 24}) {
        wind(pet, hour);
        pet.place = pet.place == Place::boxed ? Place::sealed : Place::boxed;
    }
    EXPECT_EQ(wind(pet, 32), 100 - 24 + 10);  // it spent only four hours in the downtime
}

TEST_F(DowntimeTest, LifeThatWasSkippedIsNotGivenAsWell) {
    Pet pet = born(0, 100);
    for (int time = 0; time < 2; ++time) skip_life(pet, {12 * kHourS, 18 * kHourS}, {19 * kHourS, 19 * kHourS});
    EXPECT_EQ(wind(pet, 19), 100 - 19 + 6);
    EXPECT_EQ(wind(pet, 32), 100 - 32 + 10);
}

// One pet on the db process's real clock, beside a model that goes through every second.
class LifeStory {
public:
    explicit LifeStory(unsigned seed) : dice_(seed) {
        restart_db();
        pet_.clock = clock();
        set_life(pet_.clock.max_life_s = 200 + roll(1000));
        pet_.clock.life_runs = true;
    }

    void take_a_step() {
        pass(kStepS * (1 + roll(3)), true);
        const std::int64_t what = roll(12);
        if (what < 2) return pass(kStepS, false);
        if (what < 3) return restart_db();
        if (what < 5) return give_life();
        if (what < 8) return;
        pet_.clock = clock();
        ASSERT_TRUE(decode_record(encode_record(pet_), pet_));
        if (what == 8 && boxings_++ < 2) pet_.place = pet_.place == Place::boxed ? Place::sealed : Place::boxed;
        if (what >= 9) set_life(1 + roll(pet_.clock.max_life_s));  // fed, or revived
    }

    PetClock clock() const {
        const Pong pong = server_->pong();
        return clock_at(pet_, {pong.time_ms / 1000, pong.life_s, 0, &pong.downtimes});
    }
    std::int64_t models_life_s() const { return life_s_; }

    int exact_gifts = 0;
    int revivals_by_gift = 0;

private:
    static constexpr std::int64_t kStartS = 1800000000;
    static constexpr std::int64_t kStepS = 60;

    std::int64_t roll(std::int64_t below) { return static_cast<std::int64_t>(dice_() % below); }

    void set_life(std::int64_t life_s) { life_s_ = pet_.clock.life_s = life_s; }

    void pass(std::int64_t seconds, bool can_feed) {
        for (std::int64_t i = 0; i < seconds; ++i) {
            const bool runs = can_feed && pet_.place == Place::sealed && life_s_ > 0;
            is_owed_.push_back(runs);
            life_s_ -= runs ? 1 : 0;
            if (runs && break_s_ > 0 && (++breaks_ > 1 || break_s_ < kStepS)) is_exact_ = false;
            if (can_feed) break_s_ = runs ? 0 : break_s_ + 1;
            server_->hear_game(0);
            ++date_s_;
            server_->tick(date_s_ * 1000, date_s_, can_feed);
        }
    }

    void give_life() {
        const std::int64_t from_s = date_s_ - kStepS * roll((date_s_ - kStartS) / kStepS) - kStepS / 2;
        const std::int64_t to_s = std::min(date_s_, from_s + kStepS * roll(8));
        ASSERT_TRUE(server_->give_life({from_s, to_s}, Author()));
        const std::int64_t before_s = life_s_;
        for (std::int64_t at_s = from_s; at_s < to_s; ++at_s) {
            life_s_ = std::min(pet_.clock.max_life_s, life_s_ + (is_owed_[at_s - kStartS] ? 1 : 0));
            is_owed_[at_s - kStartS] = false;
        }
        exact_gifts += is_exact_ && life_s_ > before_s ? 1 : 0;
        revivals_by_gift += before_s == 0 && life_s_ > 0 ? 1 : 0;
        if (is_exact_) return;
        ASSERT_GE(clock().life_s, life_s_);
        life_s_ = clock().life_s;
    }

    // The server is down for a while.
    void restart_db() {
        if (cache_) store_.write(cache_->take_batch());
        is_owed_.resize(is_owed_.size() + kStepS);
        date_s_ += kStepS;
        cache_ = std::make_unique<Cache>(store_.totals);
        server_ = std::make_unique<ServerClock>(*cache_, store_.clock, date_s_ * 1000);
    }

    std::mt19937 dice_;
    MemoryStore store_;
    std::unique_ptr<Cache> cache_;
    std::unique_ptr<ServerClock> server_;
    Pet pet_;
    std::int64_t date_s_ = kStartS;
    std::int64_t life_s_ = 0;
    std::vector<bool> is_owed_;  // for each second: its life ran then, and was not given back
    int boxings_ = 0;
    int breaks_ = 0;
    std::int64_t break_s_ = 0;
    bool is_exact_ = true;  // after a second break in its life, or a short one, it may get too much
};

TEST(DowntimeProperty, LifeIsWhatAModelOfEverySecondSays) {
    int exact_gifts = 0;
    int revivals_by_gift = 0;
    for (unsigned seed = 1; seed <= 100; ++seed) {
        LifeStory story(seed);
        for (int step = 0; step < 40; ++step) {
            story.take_a_step();
            ASSERT_EQ(story.clock().life_s, story.models_life_s()) << "seed " << seed << ", step " << step;
        }
        exact_gifts += story.exact_gifts;
        revivals_by_gift += story.revivals_by_gift;
    }
    EXPECT_GT(exact_gifts, 100);
    EXPECT_GT(revivals_by_gift, 20);
}

}  // namespace
}  // namespace m2pets
