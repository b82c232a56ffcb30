#include "game/metin2/tamed_command.h"

#include <sstream>

#include "common/search.h"
#include "common/texts.h"

namespace m2pets {
namespace {

constexpr Text<void(text::Count, text::Count, text::Count, text::Count, text::ItemVnum)> kCareLine{"chat.tamed_care"};
constexpr Text<void(text::TamedSkillKey, text::Count)> kSkillLine{"chat.tamed_skill"};
constexpr Text<void(text::StatusKey, text::Seconds)> kStatusLine{"chat.tamed_status"};

Notice usage() { return text::command_usage(std::string("/tamed name NAME, undress, talk, skills")); }

void describe(Module& module, Clients& clients, CharacterId character) {
    const std::vector<PetInfo> pets = module.pets(character);
    const PetInfo* pet = find_where(pets, [](const PetInfo& one) { return one.summoned; });
    if (pet == nullptr) return clients.say(character, text::no_pet_summoned());
    if (pet->tamed.empty()) return clients.say(character, text::wrong_kind(pet->name));
    const TamedView& view = pet->tamed.front();
    clients.say_pet(character, *pet);
    if (view.down_s > 0) clients.say(character, text::pet_down(pet->name, view.down_s));
    clients.say(character, kCareLine(view.fullness, kFullnessMax, view.loyalty, kLoyaltyMax, view.food_vnum));
    for (const TamedSkillView& skill : view.skills) clients.say(character, kSkillLine(skill.key, skill.level));
    for (const StatusView& status : view.statuses) clients.say(character, kStatusLine(status.key, status.left_s));
    clients.say(character, usage());
}

// The keys that @petskill takes.
void list_skills(const Rules& rules, Clients& clients, CharacterId character) {
    clients.say(character, text::command_usage(std::string("@petskill (1) (2)")));
    for (const SkillRole role : {SkillRole::offensive, SkillRole::support}) {
        std::string line = role == SkillRole::offensive ? "(1)" : "(2)";
        for (const TamedSkill& skill : rules.tamed.skills) line += skill.role == role ? " " + skill.key : "";
        clients.say_text(character, line);
    }
}

}  // namespace

void run_tamed_command(Module& module, Clients& clients, CharacterId character, const std::string& words) {
    Order order;
    order.preview = true;
    const Outcome listing = module.order(character, order);
    if (!listing.ok) return clients.say(character, listing.notice);

    std::string verb;
    std::istringstream line(words);
    std::getline(line >> verb >> std::ws, order.text);
    order.text.erase(order.text.find_last_not_of(' ') + 1);
    if (verb.empty()) return describe(module, clients, character);
    if (verb == "skills") return list_skills(*module.rules(), clients, character);
    const bool is_bare = (verb == "undress" || verb == "talk") && order.text.empty();
    if (!is_bare && (verb != "name" || order.text.empty())) return clients.say(character, usage());
    order.action = verb == "name" ? Action::christen : verb == "talk" ? Action::talk : Action::undress;
    order.preview = false;
    module.order(character, order);
}

void run_petskill_command(Module& module, CharacterId character, const std::string& words) {
    Order order;
    order.action = Action::petskill;
    order.text = words;
    module.order(character, order);
}

}  // namespace m2pets
