// What a pet gets back for a downtime.
#include <gtest/gtest.h>

#include <memory>
#include <random>
#include <set>

#include "db/service/downtimes.h"
#include "game/pets/growth/life.h"
#include "tests/support/memory_store.h"

namespace m2pets {
namespace {

// The server is down from hour 10 to hour 20, and life is given back at hour 30.
struct DowntimeTest : testing::Test {
    static constexpr std::int64_t kHourS = 3600;
    std::vector<Downtime> downtimes;

    static Pet born(std::int64_t hour, std::int64_t life_hours) {
        Pet pet;
        pet.clock.as_of_s = hour * kHourS;
        pet.clock.life_s = pet.clock.max_life_s = life_hours * kHourS;
        pet.clock.life_runs = true;
        return pet;
    }
    std::int64_t wind(Pet& pet, std::int64_t hour) {
        if (hour >= 30) downtimes = {{10 * kHourS, 20 * kHourS, 30 * kHourS, 0}};
        pet.clock = clock_at(pet, {hour * kHourS, 0, 0, &downtimes});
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

TEST_F(DowntimeTest, PastTheLimitOfStretchesItGetsNoLessAndItsRecordFitsItsColumn) {
    Pet pet = born(0, 1000);
    for (std::size_t hour = 1; hour < 4 * kEarlierStretchesMax; ++hour) {
        pet.clock = clock_at(pet, {kSecondsMax / 2 + std::int64_t(hour) * kHourS, kSecondsMax / 2, 0});
        pet.place = pet.place == Place::boxed ? Place::sealed : Place::boxed;
    }
    ASSERT_EQ(pet.clock.ran_earlier.size(), kEarlierStretchesMax);
    const std::int64_t life_s = pet.clock.life_s;
    downtimes = {{10 * kHourS, 20 * kHourS, 0, 0}};
    EXPECT_EQ(clock_at(pet, {0, kSecondsMax / 2, 0, &downtimes}).life_s, life_s + 10 * kHourS);  // it spent five

    pet.name.assign(kNameBytesMax, 'a');
    pet.bonuses.assign(kBonusesMax, {kRuleIdMax, kTenthsMax, kTenthsMax, kTenthsMax});
    pet.skills.assign(kSkillSlotsMax, {7, kRuleIdMax, kSkillLevelMax, kSecondsMax});
    pet.void_keys.assign(kVoidKeysKept, kInt32Max);
    pet.clock.ran_earlier.assign(kEarlierStretchesMax, {kSecondsMax, kSecondsMax});
    EXPECT_LT(encode_record(pet).size(), 3500U);  // of 4,096
}

// One pet on the db process's real books, beside a model that goes through every second.
class LifeStory {
public:
    explicit LifeStory(unsigned seed) : dice_(seed) {
        restart_db();
        pet_.clock.as_of_s = now_s_;
        life_s_ = pet_.clock.life_s = pet_.clock.max_life_s = 20 + roll(300);
        pet_.clock.life_runs = true;
    }

    void take_a_step() {
        pass(roll(roll(8) == 0 ? 200 : 20), false);
        const std::int64_t what = roll(12);
        if (what < 3) return pass(1 + roll(40), true);
        if (what < 4) return restart_db();
        if (what < 5) return give_life();
        if (what < 8) return;
        pet_.clock = clock();
        ASSERT_TRUE(decode_record(encode_record(pet_), pet_));
        if (what == 8) pet_.place = pet_.place == Place::boxed ? Place::sealed : Place::boxed;
        if (what == 9) life_s_ = pet_.clock.life_s = 1 + roll(pet_.clock.max_life_s);  // fed, or revived
        if (what == 10) pet_.clock.life_runs = roll(4) != 0;
    }

    PetClock clock() const {
        return clock_at(pet_, {now_s_, cache_->totals().outage_total_s, 0, &books_->in_uptime()});
    }
    std::int64_t models_life_s() const { return life_s_; }

    int long_ago_gifts = 0;  // for seconds that lay more than four breaks back
    int revivals_by_gift = 0;

private:
    static constexpr std::int64_t kStartS = 1800000000;

    std::int64_t roll(std::int64_t below) { return static_cast<std::int64_t>(dice_() % below); }

    void pass(std::int64_t seconds, bool is_outage) {
        for (std::int64_t i = 0; i < seconds; ++i, ++now_s_) {
            is_owed_.push_back(!is_outage && pet_.place == Place::sealed && pet_.clock.life_runs && life_s_ > 0);
            life_s_ -= is_owed_.back() ? 1 : 0;
        }
        if (is_outage) books_->count_outage(now_s_, seconds);
    }

    void give_life() {
        const std::int64_t from_s = now_s_ - roll(1 + (roll(2) == 0 ? now_s_ - kStartS : (now_s_ - kStartS) / 10));
        const std::int64_t to_s = std::min(now_s_, from_s + roll(150));
        ASSERT_TRUE(books_->give({from_s, to_s, now_s_, 0}, Author()));
        const std::int64_t before_s = life_s_;
        for (std::int64_t at_s = from_s; at_s < to_s; ++at_s) {
            life_s_ = std::min(pet_.clock.max_life_s, life_s_ + (is_owed_[at_s - kStartS] ? 1 : 0));
            is_owed_[at_s - kStartS] = false;
        }
        const std::vector<Stretch>& earlier = pet_.clock.ran_earlier;
        long_ago_gifts += life_s_ > before_s && earlier.size() > 4 && to_s < earlier[earlier.size() - 4].from_s ? 1 : 0;
        revivals_by_gift += before_s == 0 && life_s_ > 0 ? 1 : 0;
    }

    void restart_db() {
        if (cache_) store_.write(cache_->take_batch());
        cache_ = std::make_unique<Cache>(store_.totals);
        books_ = std::make_unique<Downtimes>(*cache_, store_.open());
    }

    std::mt19937 dice_;
    MemoryStore store_;
    std::unique_ptr<Cache> cache_;
    std::unique_ptr<Downtimes> books_;
    Pet pet_;
    std::int64_t now_s_ = kStartS;
    std::int64_t life_s_ = 0;
    std::vector<bool> is_owed_;  // for each second: its life ran then, and was not given back
};

TEST(DowntimeProperty, OutagesThatAreReportedInAnyOrderCountEachSecondOnce) {
    for (unsigned seed = 1; seed <= 100; ++seed) {
        std::mt19937 dice(seed);
        MemoryStore store;
        std::set<std::int64_t> seconds;
        for (int restart = 0; restart < 4; ++restart) {
            Cache cache(store.totals);
            Downtimes books(cache, store.open());
            for (int report = 0; report < 5; ++report) {
                const auto until_s = static_cast<std::int64_t>(1000 + dice() % 200);
                const auto length_s = static_cast<std::int64_t>(dice() % 30);
                books.count_outage(until_s, length_s);
                for (std::int64_t at_s = until_s - length_s; at_s < until_s; ++at_s) seconds.insert(at_s);
            }
            store.write(cache.take_batch());
            ASSERT_EQ(store.totals.outage_total_s, seconds.size()) << seed;
        }
    }
}

TEST(DowntimeProperty, LifeIsWhatAModelOfEverySecondSays) {
    int long_ago_gifts = 0;
    int revivals_by_gift = 0;
    for (unsigned seed = 1; seed <= 300; ++seed) {
        LifeStory story(seed);
        for (int step = 0; step < 200; ++step) {
            story.take_a_step();
            ASSERT_EQ(story.clock().life_s, story.models_life_s()) << "seed " << seed << ", step " << step;
        }
        long_ago_gifts += story.long_ago_gifts;
        revivals_by_gift += story.revivals_by_gift;
    }
    EXPECT_GT(long_ago_gifts, 20);
    EXPECT_GT(revivals_by_gift, 100);
}

}  // namespace
}  // namespace m2pets
