// Who may claim the writer's row, and when.
#include "db/election.h"

#include <gtest/gtest.h>

namespace m2pets {
namespace {

WriterRow row(std::int64_t epoch, std::int64_t batch, const char* holder) { return {epoch, batch, holder, "key", {}}; }

class Standby : public testing::Test {
protected:
    Election election{"me", "key"};
};

TEST_F(Standby, TakesAFreeRowOrThatOfItsDeadPredecessorAtOnce) {
    EXPECT_EQ(election.consider(row(3, 9, ""), 0), 4);
    EXPECT_EQ(election.consider(row(3, 9, "me"), 0), 4);
}

TEST_F(Standby, WaitsFiveSecondsFromTheLastBeat) {
    EXPECT_FALSE(election.consider(row(3, 9, "other"), 0));
    EXPECT_FALSE(election.consider(row(3, 10, "other"), 4000));
    EXPECT_FALSE(election.consider(row(3, 10, "other"), 8999));
    EXPECT_EQ(election.consider(row(3, 10, "other"), 9000), 4);
}

TEST_F(Standby, DoesNotCountAnOutageOfMysqlAgainstTheWriter) {
    EXPECT_FALSE(election.consider(row(3, 9, "other"), 0));
    election.lose_sight();
    EXPECT_FALSE(election.consider(row(3, 9, "other"), 60000));
}

TEST_F(Standby, AWriterComesBackAtOnceAfterAnOutageOrARestore) {
    election.may_have_won(7);
    EXPECT_EQ(election.consider(row(7, 9, "me"), 0), 8);
    EXPECT_EQ(election.consider(row(2, 9, "other"), 0), 8);
}

TEST_F(Standby, AWriterYieldsEvenToOneOfItsOwnNameAndToARestoredRow) {
    election.may_have_won(7);
    EXPECT_FALSE(election.consider(row(8, 0, "me"), 0));
    EXPECT_FALSE(election.consider(row(7, 5, "me"), 1));
    EXPECT_EQ(election.consider(row(7, 5, "me"), 5001), 9);
}

TEST_F(Standby, AnotherKeyIsAMistakeOnlyWhileItsWriterLives) {
    Election rekeyed("me", "new key");
    EXPECT_FALSE(rekeyed.consider(row(3, 9, "other"), 0));
    EXPECT_EQ(rekeyed.consider(row(3, 9, "other"), 5000), 4);
    EXPECT_THROW(rekeyed.consider(row(3, 10, "other"), 5001), KeyMismatch);
}

}  // namespace
}  // namespace m2pets
