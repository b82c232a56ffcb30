#include "tests/quests/quest_bench.h"

#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>

#include "common/search.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {

QuestBench::QuestBench() : db(shipped_rules()) {
    std::string pattern = testing::TempDir() + "m2pets-quests-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    folder_ = pattern;
    channel.enter(kAnna);
    channel.enter(kBert);
    take_log();
}

QuestBench::~QuestBench() {
    // A test takes the lines that it expects; any other is a script's error.
    for (const std::string& line : take_log()) EXPECT_THAT(line, testing::Not(testing::HasSubstr(".quest")));
    std::filesystem::remove_all(folder_);
}

void QuestBench::load_folder(const std::string& folder) {
    QuestWorld& world = *this;
    engine_ = std::make_unique<QuestEngine>(folder, channel.module(), host(), world);
    engine_->login(kAnna);
}

void QuestBench::load(const std::string& source) {
    std::ofstream(folder_ / "test.quest") << source;
    load_folder(folder_);
}

void QuestBench::load_state(const std::string& handlers) {
    load("quest test begin state start begin " + handlers + " end end");
}

void QuestBench::run(const std::string& code) {
    load_state("when 1.click begin " + code + " end");
    EXPECT_TRUE(engine_->click_npc(kAnna, 1));
    channel.settle();
}

std::string QuestBench::print(const std::string& expressions) {
    run("local values = {" + expressions + "} local line = tostring(values[1]) " +
        "for i = 2, 20 do if values[i] ~= nil then line = line .. ' ' .. tostring(values[i]) end end chat(line)");
    std::string line = chat_.empty() ? "" : chat_.back();
    if (!chat_.empty()) chat_.pop_back();
    return line;
}

std::string QuestBench::said() const {
    std::string text;
    for (const std::string& line : page_.lines) text += (text.empty() ? "" : "\n") + line;
    return text;
}

void QuestBench::turn_pages_until(const std::function<bool(const std::string&)>& is_wanted) {
    while (find_where(page_.choices, is_wanted) == nullptr) {
        const auto more = std::find(page_.choices.begin(), page_.choices.end(), "More");
        if (more == page_.choices.end()) return;
        engine_->answer(kAnna, static_cast<std::uint32_t>(more - page_.choices.begin() + 1), "");
    }
}

void QuestBench::choose(const std::string& part_of_label) {
    const auto matches = [&](const std::string& label) { return label.find(part_of_label) != std::string::npos; };
    turn_pages_until(matches);
    const std::string* label = find_where(page_.choices, matches);
    ASSERT_NE(label, nullptr) << part_of_label << " is not offered under: " << said();
    EXPECT_TRUE(engine_->answer(kAnna, static_cast<std::uint32_t>(label - page_.choices.data() + 1), ""));
    channel.settle();
}

std::string QuestBench::walk(Vnum npc, const std::string& words) {
    EXPECT_TRUE(engine_->click_npc(kAnna, npc)) << npc;
    std::istringstream left(words);
    std::string heard = said();
    std::string word;
    while (page_.prompt == Prompt::next || (page_.prompt != Prompt::none && left >> word)) {
        const auto holds_word = [&](const std::string& label) { return strcasestr(label.c_str(), word.c_str()); };
        turn_pages_until(holds_word);
        const std::string* label = find_where(page_.choices, holds_word);
        EXPECT_TRUE(label != nullptr || page_.prompt != Prompt::menu) << word << " is not offered under: " << said();
        engine_->answer(kAnna, label == nullptr ? 0 : static_cast<std::uint32_t>(label - page_.choices.data() + 1),
                        word);
        channel.settle();
        heard += "\n" + said();
    }
    EXPECT_FALSE(left >> word) << "the dialogue ended before " << word << ":" << heard;
    return heard;
}

void QuestBench::type(const std::string& text) {
    ASSERT_EQ(page_.prompt, Prompt::text) << said();
    EXPECT_TRUE(engine_->answer(kAnna, 0, text));
}

void QuestBench::pass_seconds(int seconds) {
    host().clock_ms += std::int64_t{1000} * seconds;
    engine_->pulse();
}

void QuestBench::pass_on_events() {
    channel.pulse(kPulsesPerSecond);
    for (const PetEvent event : std::exchange(anna().events, {})) {
        const PetInfo pet = pets().at(0);
        engine_->pet_event(kAnna, event, pet.id, event == PetEvent::level ? pet.level : 0);
    }
    engine_->pulse();
}

void QuestBench::give(const std::string& item, std::uint32_t pieces) { host().add_item(kAnna, vnum_of(item), pieces); }

std::int64_t QuestBench::count(const std::string& item) {
    std::int64_t pieces = 0;
    for (const Item& held : anna().items) pieces += held.vnum == vnum_of(item) ? held.count : 0;
    return pieces;
}

void QuestBench::hatch(const std::string& name) {
    give("monkey_egg");
    anna().yang += shipped_rules().species_of_item(vnum_of("monkey_egg"))->hatch_yang;
    gm("hatch monkey_egg \"" + name + "\"");
}

void QuestBench::gm(const std::string& line_after_pet) {
    channel.module().gm_command(kAnna, line_after_pet);
    channel.pulse();
    take_log();
}

void QuestBench::reload(const std::function<void(Rules&)>& change) {
    change(db.rules_on_disk);
    gm("reload");
}

void QuestBench::set_quest_flag(CharacterId character, const std::string& name, std::int32_t value) {
    flags_[character][name] = value;
}

bool QuestBench::change_yang(CharacterId character, std::int64_t change) {
    std::int64_t& yang = host().characters.at(character).yang;
    if (yang + change < 0) return false;
    yang += change;
    return true;
}

bool QuestBench::add_items(CharacterId character, Vnum item, std::uint32_t pieces) {
    host().add_item(character, item, pieces);
    return true;
}

bool QuestBench::remove_items(CharacterId character, Vnum item, std::uint32_t pieces) {
    const Item* stack = find_by(host().characters.at(character).items, &Item::vnum, item);
    if (stack == nullptr || stack->count < pieces) return false;
    host().take_item(character, stack->id, pieces);
    return true;
}

}  // namespace m2pets
