#include "game/metin2/pet_lines.h"

#include "common/search.h"
#include "common/texts.h"
#include "game/pets/plan.h"

namespace m2pets {
namespace {

using text::Count;

constexpr std::size_t kListLineBytesMax = 100;  // a stock client's chat is 600 pixels wide, and breaks no line

constexpr Text<void(Count, Count, Count, Count)> kBubblesLine{"chat.bubbles"};
constexpr Text<void(text::Seconds)> kLifespan{"ui.lifespan"};
constexpr Text<void(text::Seconds)> kBoxLeft{"ui.box_left"};
constexpr Text<void(Count, Count)> kPartOf{"ui.part_of"};
constexpr Text<void(Count, text::SkillKey, Count, text::Name)> kGrowthSkillLine{"chat.skill"};
constexpr Text<void(Count)> kNoRise{"chat.no_rise"};
constexpr Text<void(Count, text::Name)> kNextRise{"chat.next_rise"};
constexpr Text<void(Count)> kFreeSlots{"chat.free_slots"};
constexpr Text<void(text::StageKey, Count)> kEvolution{"chat.evolution"};
constexpr Text<void(text::StageKey, Count, Count)> kEvolutionWithExp{"chat.evolution_with_exp"};
constexpr Text<void(text::BookKey, Count, Count)> kBookLine{"chat.book"};
constexpr Text<void(Count, Count, Count, Count, text::ItemVnum)> kCareLine{"chat.tamed_care"};
constexpr Text<void(text::TamedSkillKey, Count)> kTamedSkillLine{"chat.tamed_skill"};
constexpr Text<void(text::StatusKey, text::Seconds)> kStatusLine{"chat.tamed_status"};

std::string skill_value_text(const PlayerChat& chat, const SkillView& skill, std::int64_t value) {
    return chat.clients.sentences().amount(value, find_by(chat.rules().skills, &SkillRule::key, skill.key)->unit);
}

void describe_nature(const PlayerChat& chat, const PetInfo& pet) {
    const Sentences& sentences = chat.clients.sentences();
    const std::string type =
        pet.type != 0 ? chat.labelled("ui.type", chat.word(text::TypeNumber(pet.type))) : chat.words("ui.no_type");
    chat.say(chat.labelled("ui.age", chat.word(text::Seconds(pet.age_s))) + ". " +
             chat.words(kLifespan(pet.max_life_s)) + ". " + type + ".");
    std::vector<std::string> talents, bonuses;
    talents.reserve(pet.talents.size());
    bonuses.reserve(pet.bonuses.size());
    for (const std::string& key : pet.talents) talents.push_back(chat.word(text::SkillKey(key)));
    for (const BonusView& bonus : pet.bonuses) {
        const BonusRule& rule = *find_by(chat.rules().bonuses, &BonusRule::key, bonus.key);
        bonuses.push_back(sentences.name("bonus", rule.key, rule.name) + " +" +
                          sentences.amount(bonus.tenths, rule.adds_points ? "tenth" : "tenth_percent"));
    }
    say_list(chat, chat.labelled("ui.talents", ""), talents);
    say_list(chat, chat.labelled("ui.bonuses", ""), bonuses);
}

void describe_evolution(const PlayerChat& chat, const PetInfo& pet, const Stage& next) {
    const bool needs_exp = next.needs_full_exp && pet.level <= next.at_level;
    chat.say(needs_exp ? kEvolutionWithExp(next.key, next.at_level, next.at_level + 1)
                       : kEvolution(next.key, next.at_level));
    if (next.above_age_days > 0) chat.say(text::too_young(pet.name, next.above_age_days));
    if (next.yang > 0) chat.say(chat.labelled("ui.price", chat.word(text::Yang(next.yang))));
    const std::vector<Item> items = chat.items();
    std::vector<std::string> materials;
    bool has_all = true;
    for (const ItemCount& material : next.materials) {
        const std::uint32_t held = count_pieces(items, material.vnum);
        has_all = has_all && held >= material.count;
        materials.push_back(chat.word(text::ItemVnum(material.vnum)) + " " + chat.words(kPartOf(held, material.count)));
    }
    say_list(chat, chat.labelled("chat.materials", ""), materials);
    if (pet.can_evolve && has_all) chat.say(chat.words("chat.can_evolve"));
}

void describe_growth_in_chat(const PlayerChat& chat, const PetInfo& pet) {
    if (pet.dead) chat.say(text::pet_dead(pet.name));
    chat.say(kBubblesLine(pet.mob_exp, pet.mob_exp_needed, pet.item_exp, pet.item_exp_needed));
    describe_nature(chat, pet);
    list_skills_in_chat(chat, pet);
    const std::vector<Stage>& stages = chat.rules().stages;
    const Stage* stage = find_by(stages, &Stage::key, pet.stage);
    if (stage->learns_skills) chat.say(kFreeSlots(pet.slots - static_cast<std::int64_t>(pet.skills.size())));
    if (stage != &stages.back()) describe_evolution(chat, pet, *(stage + 1));
}

void describe_companion_in_chat(const PlayerChat& chat, const CompanionView& view) {
    for (const BookView& book : view.books) {
        if (book.points_max > 0) chat.say(kBookLine(name_of(book.book), book.points, book.points_max));
    }
    say_list(chat, chat.labelled("ui.skin", ""), view.skins);  // as `/companion skin` takes them
}

void describe_tamed_in_chat(const PlayerChat& chat, const PetInfo& pet, const TamedView& view) {
    if (view.down_s > 0) chat.say(text::pet_down(pet.name, view.down_s));
    chat.say(kCareLine(view.fullness, kFullnessMax, view.loyalty, kLoyaltyMax, view.food_vnum));
    for (const TamedSkillView& skill : view.skills) chat.say(kTamedSkillLine(skill.key, skill.level));
    for (const StatusView& status : view.statuses) chat.say(kStatusLine(status.key, status.left_s));
}

}  // namespace

void describe_in_chat(const PlayerChat& chat, const PetInfo& pet) {
    chat.clients.say_pet(chat.character, pet);
    if (pet.set_aside) return;
    if (pet.boxed) chat.say(pet.box_left_s > 0 ? kBoxLeft(pet.box_left_s) : text::box_expired(pet.name));
    if (pet.kind == PetKind::growth) describe_growth_in_chat(chat, pet);
    for (const CompanionView& view : pet.companion) describe_companion_in_chat(chat, view);
    for (const TamedView& view : pet.tamed) describe_tamed_in_chat(chat, pet, view);
}

void list_skills_in_chat(const PlayerChat& chat, const PetInfo& pet) {
    for (const SkillView& skill : pet.skills) {
        const std::string now = skill_value_text(chat, skill, skill.value);
        const std::string later = next_levels_text(chat, skill);
        chat.say(chat.words(kGrowthSkillLine(skill.slot + 1, skill.key, skill.level, now)) +
                 (later.empty() ? "" : " " + later));
    }
}

std::string next_levels_text(const PlayerChat& chat, const SkillView& skill) {
    if (skill.next_value == 0) return "";
    std::string line = skill.rise_level != skill.level + 1 ? chat.words(kNoRise(skill.level + 1)) : "";
    if (skill.rise_level == 0) return line;
    if (!line.empty()) line += " ";
    return line + chat.words(kNextRise(skill.rise_level, skill_value_text(chat, skill, skill.rise_value)));
}

void say_list(const PlayerChat& chat, std::string first_words, const std::vector<std::string>& entries) {
    std::string line = std::move(first_words);
    const std::string comma = chat.words("unit.comma");
    for (const std::string& entry : entries) {
        if (&entry != &entries.front() && line.size() + entry.size() > kListLineBytesMax) {
            chat.say(line + comma);
            line.clear();
        } else if (&entry != &entries.front()) {
            line += comma + " ";
        }
        line += entry;
    }
    if (!entries.empty()) chat.say(line);
}

}  // namespace m2pets
