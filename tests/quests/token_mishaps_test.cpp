// C1: the whole way of a token, played once for each of its moves with a mishap right after that move.
#include "common/search.h"
#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

enum class Mishap { close_dialogue, log_out, game_crash, db_crash, lose_last_flag, lose_all_flags };

class TokenMishaps : public QuestBench, public testing::WithParamInterface<Mishap> {
protected:
    // False once the mishap lies beyond the last move.
    bool play(int mishap_after_moves, const std::string& answer) {
        SCOPED_TRACE(answer + ", mishap after move " + std::to_string(mishap_after_moves));
        channel.enter(++id_).level = 72;
        engine().login(id_);
        moves_left_ = mishap_after_moves;
        last_flag_.clear();
        const auto has_earned = [&] { return channel.module().has_earned_token(id_); };
        reach(has_earned, [&] { follow_the_story(answer); });
        reach([&] { return companions() == 1; }, [&] { talk(kAnimalSmuggler, {"Show", "Snow Bear", "Yes"}); });
        reach([&] { return companions() == 0; }, [&] { talk(kPetKeeper, {"Return", "Yes"}); });
        host().characters.at(id_).items.clear();
        reach([&] { return tokens() == 1; }, [&] { talk(kPetKeeper, {"I lost"}); });
        const bool had_mishap = moves_left_ <= 0;

        // Whatever the flags say now, the story pays no second time.
        moves_left_ = 0;
        follow_the_story(answer);
        EXPECT_EQ(tokens(), 1);
        engine().logout(id_);
        channel.leave(id_);
        return had_mishap;
    }

private:
    void reach(const std::function<bool()>& is_done, const std::function<void()>& attempt) {
        for (int attempts = 0; attempts < 3 && !is_done(); ++attempts) {
            attempt();
            for (int i = 0; i < 200 && !channel.module().is_settled(id_); ++i) channel.pulse();
        }
        EXPECT_TRUE(is_done());
        EXPECT_EQ(tokens() + companions(), 1);
    }

    void follow_the_story(const std::string& answer) {
        talk(20355, {"Humane", "I accept"});
        for (const Vnum witness : {20008, 20018}) talk(witness, {"Humane"});
        talk(kAnimalSmuggler, {"Humane", "I will"});
        hunt(2205, 8);
        talk(kAnimalSmuggler, {"Humane"});
        talk(20355, {"Humane", answer});
        hunt(1106, 10);
        hunt(2202, 6);
        for (const Vnum official : {20084, 20355}) talk(official, {"Humane"});
        talk(kAnimalSmuggler, {"Claim"});
    }

    void hunt(Vnum mob, int kills) {
        for (int i = 0; i < kills; ++i) {
            engine().kill(id_, mob);
            if (!take_chat().empty()) moved();
        }
    }

    // As far as the dialogue goes; then one message of the payment at a time.
    void talk(Vnum npc, const std::vector<std::string>& labels) {
        bool goes_on = engine().click_npc(id_, npc) && moved();
        for (auto next = labels.begin(); goes_on && page().prompt != Prompt::none;) {
            std::uint32_t choice = 0;
            if (page().prompt == Prompt::menu && next != labels.end()) {
                const std::string& start = *next++;
                const std::string* label = find_where(page().choices, [&](auto& it) { return it.find(start) == 0; });
                if (label != nullptr) choice = static_cast<std::uint32_t>(label - page().choices.data() + 1);
            }
            goes_on = engine().answer(id_, choice, "") && moved();
        }
        while (db.step() || host().answer_mark_reads()) moved();
    }

    // False if the mishap came now.
    bool moved() {
        if (--moves_left_ != 0) return true;
        const Mishap mishap = GetParam();
        if (mishap == Mishap::close_dialogue) {
            while (engine().answer(id_, static_cast<std::uint32_t>(page().choices.size()), "")) {
            }
        } else if (mishap == Mishap::db_crash) {
            db.restart();
            channel.connect();
        } else {
            leave_and_return(mishap);
        }
        return false;
    }

    void leave_and_return(Mishap mishap) {
        if (mishap == Mishap::game_crash) {
            channel.restart();
            load_folder(M2PETS_SOURCE_DIR "/quest");
        } else {
            engine().logout(id_);
            channel.leave(id_);
        }
        if (mishap == Mishap::lose_last_flag) flags(id_).erase(last_flag_);
        if (mishap == Mishap::lose_all_flags) flags(id_).clear();
        channel.enter(id_);
        engine().login(id_);
    }

    void set_quest_flag(CharacterId character, const std::string& name, std::int32_t value) override {
        QuestBench::set_quest_flag(character, last_flag_ = name, value);
    }

    // He never holds anything else.
    int tokens() { return static_cast<int>(host().characters.at(id_).items.size()); }
    int companions() { return static_cast<int>(channel.module().pets(id_).size()); }

    CharacterId id_ = kBert;
    int moves_left_ = 0;
    std::string last_flag_;
};

TEST_P(TokenMishaps, C1_TheTokenIsNeitherLostNorDoubled) {
    load_folder(M2PETS_SOURCE_DIR "/quest");
    for (const char* answer : {"Tell the truth", "Lie"}) {
        int moves = 1;
        while (play(moves, answer) && !HasFailure()) ++moves;
        EXPECT_GT(moves, 60);
    }
}

std::string name_of_mishap(const testing::TestParamInfo<Mishap>& info) {
    return std::array{"CloseDialogue", "LogOut", "GameCrash", "DbCrash", "LoseLastFlag", "LoseAllFlags"}.at(info.index);
}

INSTANTIATE_TEST_SUITE_P(AtEveryMove, TokenMishaps,
                         testing::Values(Mishap::close_dialogue, Mishap::log_out, Mishap::game_crash, Mishap::db_crash,
                                         Mishap::lose_last_flag, Mishap::lose_all_flags),
                         name_of_mishap);

}  // namespace
}  // namespace m2pets
