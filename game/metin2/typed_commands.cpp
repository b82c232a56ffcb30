#include "game/metin2/typed_commands.h"

#include <algorithm>
#include <sstream>

#include "common/search.h"
#include "common/texts.h"
#include "game/metin2/pet_lines.h"
#include "game/metin2/questions.h"

namespace m2pets {
namespace {

constexpr Text<void(text::Name)> kWhichPet{"chat.which_pet"};

// One line that a player typed.
struct Typed {
    const PlayerChat& chat;
    std::string name;
    std::string verb;
    std::string operand;
    const PetInfo* pet;  // null for a verb that needs none
    Order order;         // the verb's action, for that pet, with the operand as its text
};

void place_as_typed(Typed& typed) { order_or_ask(typed.chat, typed.order); }
void place_at_once(Typed& typed) { typed.chat.module.order(typed.chat.character, typed.order); }
void list_all(Typed& typed) { typed.chat.clients.say_pets(typed.chat.character); }
void confirm(Typed& typed) { answer_yes(typed.chat); }

// The usage comes first, since a stock client's open chat shows only the last eight lines.
void look(Typed& typed) {
    say_usage(typed.chat, typed.name);
    describe_in_chat(typed.chat, *typed.pet);
}

void take_stance(Typed& typed) {
    typed.order.text = typed.verb;
    place_as_typed(typed);
}

void train(Typed& typed) {
    Book book = Book::stamina;
    if (!parse_choice(typed.operand, book)) return say_usage(typed.chat, typed.name);
    place_as_typed(typed);
}

void reset(Typed& typed) {
    if (typed.operand == "yes") return place_at_once(typed);
    if (!typed.operand.empty()) return say_usage(typed.chat, typed.name);
    place_as_typed(typed);
}

// Offers an item with that use: one from the bag, or else the first of the rules, which the refusal then names.
void place_with_item(Typed& typed, ItemUse use, Action action) {
    const std::vector<Item> items = typed.chat.items();
    const ItemRule* chosen = nullptr;
    for (const ItemRule& rule : typed.chat.rules().items) {
        if (rule.use != use) continue;
        if (chosen == nullptr || find_by(items, &Item::vnum, rule.vnum) != nullptr) chosen = &rule;
    }
    if (chosen == nullptr) return typed.chat.refuse(text::action_switched_off(name_of(action)));
    typed.order.items.emplace_back();
    typed.order.items.back().what = std::to_string(chosen->vnum);
    place_as_typed(typed);
}

// Of several kinds of egg, the one that the player has clicked last.
void hatch(Typed& typed) {
    const Vnum clicked = typed.chat.clients.memory(typed.chat.character).clicked_egg;
    std::vector<Item> eggs = typed.chat.items();
    erase_where(eggs, [&](const Item& item) {
        const ItemRule* rule = typed.chat.rules().item(item.vnum);
        return rule == nullptr || rule->use != ItemUse::egg;
    });
    const auto is_like_first = [&](const Item& egg) { return egg.vnum == eggs.front().vnum; };
    const Item* egg = find_by(eggs, &Item::vnum, clicked);
    if (egg == nullptr && !eggs.empty() && std::all_of(eggs.begin(), eggs.end(), is_like_first)) egg = &eggs.front();
    if (egg == nullptr) return typed.chat.say(typed.chat.words("chat.which_egg"));
    order_or_ask(typed.chat, with_one(*egg, typed.order));
}

// A tamed pet's first name takes no scroll.
void give_name(Typed& typed) {
    if (typed.pet->tamed.empty() || typed.pet->tamed.front().is_named) {
        return place_with_item(typed, ItemUse::name_scroll, Action::rename);
    }
    typed.order.action = Action::christen;
    place_as_typed(typed);
}

// A pet's only skill needs no number. False once the player has been told what to type.
bool choose_skill(Typed& typed) {
    const std::vector<SkillView>& skills = typed.pet->skills;
    typed.order.text.clear();
    typed.order.skill = typed.operand;
    if (!typed.operand.empty()) return true;
    if (skills.size() <= 1) {
        typed.order.skill = std::to_string(skills.empty() ? 1 : skills.front().slot + 1);
        return true;
    }
    list_skills_in_chat(typed.chat, *typed.pet);
    typed.chat.say(text::command_usage("/mypet " + typed.order.pet + " " + typed.verb + " NUMBER"));
    return false;
}

void upgrade(Typed& typed) {
    if (choose_skill(typed)) place_as_typed(typed);
}

void forget(Typed& typed) {
    if (choose_skill(typed)) place_with_item(typed, ItemUse::forget_one, Action::forget);
}

// The keys that @petskill takes.
void list_tamed_skills(Typed& typed) {
    typed.chat.say(text::command_usage(std::string("@petskill (1) (2)")));
    for (const SkillRole role : {SkillRole::offensive, SkillRole::support}) {
        std::vector<std::string> keys;
        for (const TamedSkill& skill : typed.chat.rules().tamed.skills) {
            if (skill.role == role) keys.push_back(skill.key);
        }
        say_list(typed.chat, role == SkillRole::offensive ? "(1) " : "(2) ", keys);
    }
}

// Which pet a verb is about. `any` is the one with the typed number, the summoned one, or the only one.
enum class About { none, any, companion, summoned_tamed };

struct Verb {
    const char* command;
    const char* word;
    const char* operand;  // as the usage line shows it: empty for none, and in brackets if it may be left out
    About about;
    Action action;
    void (*run)(Typed&);
};

constexpr Verb kVerbs[] = {
    {"mypet", "", "", About::any, Action::list, look},
    {"mypet", "list", "", About::none, Action::list, list_all},
    {"mypet", "summon", "", About::any, Action::summon, place_as_typed},
    {"mypet", "dismiss", "", About::any, Action::dismiss, place_as_typed},
    {"mypet", "hatch", "NAME", About::none, Action::hatch, hatch},
    {"mypet", "name", "NAME", About::any, Action::use, give_name},
    {"mypet", "evolve", "", About::any, Action::evolve, place_as_typed},
    {"mypet", "upgrade", "[SKILL]", About::any, Action::upgrade, upgrade},
    {"mypet", "forget", "[SKILL]", About::any, Action::use, forget},
    {"mypet", "revive", "", About::any, Action::revive, place_as_typed},
    {"mypet", "yes", "", About::none, Action::list, confirm},
    {"companion", "", "", About::companion, Action::list, look},
    {"companion", "summon", "", About::companion, Action::summon, place_as_typed},
    {"companion", "dismiss", "", About::companion, Action::dismiss, place_as_typed},
    {"companion", "assist", "", About::companion, Action::stance, take_stance},
    {"companion", "passive", "", About::companion, Action::stance, take_stance},
    {"companion", "train", "stamina / attack / ability / speed / health", About::companion, Action::train, train},
    {"companion", "reset", "[yes]", About::companion, Action::reset_points, reset},
    {"companion", "skin", "[KEY]", About::companion, Action::wear_skin, place_as_typed},
    {"tamed", "", "", About::summoned_tamed, Action::list, look},
    {"tamed", "name", "NAME", About::summoned_tamed, Action::use, give_name},
    {"tamed", "undress", "", About::summoned_tamed, Action::undress, place_as_typed},
    {"tamed", "talk", "", About::summoned_tamed, Action::talk, place_at_once},
    {"tamed", "skills", "", About::none, Action::list, list_tamed_skills},
    {"petskill", "", "[KEY KEY]", About::summoned_tamed, Action::petskill, place_as_typed},
};

bool fits(const Verb& verb, const Typed& typed) {
    if (typed.name != verb.command || typed.verb != verb.word) return false;
    const std::string shown = verb.operand;
    if (shown.empty() || shown[0] != '[') return shown.empty() == typed.operand.empty();
    return typed.operand.find(' ') == std::string::npos || shown.find(' ') != std::string::npos;
}

// Null once the player has been told why there is none.
const PetInfo* choose_pet(const PlayerChat& chat, About about, const std::string& number,
                          const std::vector<PetInfo>& pets) {
    const PetInfo* pet = find_by(pets, &PetInfo::summoned, true);
    if (about == About::companion) {
        pet = find_where(pets, [](const PetInfo& one) { return !one.companion.empty(); });
        if (pet == nullptr) chat.refuse(text::no_companion());
    } else if (about == About::summoned_tamed && (pet == nullptr || pet->tamed.empty())) {
        chat.refuse(pet == nullptr ? text::no_pet_summoned() : text::wrong_kind(pet->name));
        pet = nullptr;
    } else if (!number.empty()) {
        pet = find_pet(pets, number);
        if (pet == nullptr) chat.refuse(text::no_such_pet());
    } else if (pet == nullptr && pets.size() == 1) {
        pet = &pets.front();
    } else if (pet == nullptr) {
        chat.clients.say_pets(chat.character);
        if (!pets.empty()) chat.say(kWhichPet(std::to_string(pets.front().id)));
    }
    return pet;
}

}  // namespace

bool is_typed_command(const std::string& name) {
    return std::any_of(std::begin(kVerbs), std::end(kVerbs), [&](const Verb& verb) { return name == verb.command; });
}

void say_usage(const PlayerChat& chat, const std::string& name) {
    std::vector<std::string> forms;
    for (const Verb& verb : kVerbs) {
        const std::string word = verb.word;
        const std::string operand = verb.operand;
        if (name != verb.command || (word.empty() && operand.empty())) continue;
        forms.push_back(word);
        forms.back().append(word.empty() || operand.empty() ? "" : " ").append(operand);
    }
    say_list(chat, chat.words(text::command_usage("/" + name)) + " ", forms);
}

void run_typed_command(const PlayerChat& chat, const std::string& name, const std::string& words) {
    Order listing;
    listing.preview = true;
    const Outcome loaded = chat.module.order(chat.character, listing);
    if (!loaded.ok) return chat.refuse(loaded.notice);

    Typed typed = {chat, name, "", "", nullptr, Order()};
    std::string number;
    std::istringstream line(words);
    if (name == "mypet" && (line >> std::ws).peek() == '#') line >> number;
    if (name != "petskill") line >> typed.verb;
    std::getline(line >> std::ws, typed.operand);
    typed.operand.erase(typed.operand.find_last_not_of(' ') + 1);
    const Verb* verb =
        std::find_if(std::begin(kVerbs), std::end(kVerbs), [&](const Verb& one) { return fits(one, typed); });
    if (verb == std::end(kVerbs)) return say_usage(chat, name);

    // A `yes` after another attempt, even a failed one, must not answer the older question.
    if (verb->action != Action::list) chat.clients.memory(chat.character).question = Question();
    const std::vector<PetInfo> pets = chat.pets();
    if (verb->about != About::none) typed.pet = choose_pet(chat, verb->about, number, pets);
    if (verb->about != About::none && typed.pet == nullptr) return;
    typed.order = order_for(verb->action, typed.pet != nullptr ? typed.pet->id : 0);
    typed.order.text = typed.operand;
    verb->run(typed);
}

}  // namespace m2pets
