#include "game/metin2/questions.h"

#include "common/search.h"
#include "common/texts.h"
#include "game/metin2/pet_lines.h"

namespace m2pets {
namespace {

constexpr Text<void(text::ItemVnum, text::Name)> kAskUse{"ui.ask_use"};
constexpr Text<void(text::Name)> kAskName{"ui.ask_name"};
constexpr Text<void(text::SkillKey, text::Count)> kAskUpgrade{"ui.ask_upgrade"};
constexpr Text<void(text::Name)> kAskEnchant{"ui.ask_enchant"};
constexpr Text<void(text::Name)> kAskRevive{"ui.ask_revive"};
constexpr Text<void(text::Name)> kAskReset{"ui.ask_reset"};
constexpr Text<void(text::Name, text::Count)> kPetIsLost{"ui.pet_is_lost"};
constexpr Text<void(text::SkillKey)> kForgets{"ui.forgets"};
constexpr Text<void(text::Name, text::Count)> kWouldOverfeed{"ui.would_overfeed"};
constexpr Text<void(text::Seconds)> kOldBoxLeft{"ui.box_left"};
constexpr Text<void(text::Seconds)> kGainsLife{"ui.gains_life"};
constexpr Text<void(text::Count)> kGainsExp{"ui.gains_exp"};
constexpr Text<void(text::Name)> kWasted{"ui.wasted"};
constexpr Text<void(text::ItemVnum, text::Count)> kUsesUp{"chat.uses_up"};

// Finds what the player should know of an order that the module would allow. No line means no question.
class Warnings {
public:
    Warnings(const PlayerChat& chat, const Order& order, const Preview& preview, const std::vector<PetInfo>& pets)
        : chat_(chat), order_(order), preview_(preview), pets_(pets) {}

    std::vector<std::string> about(const PetInfo* pet) {
        const std::string offered = order_.items.empty() ? "" : order_.items.front().what;
        const ItemRule* rule = chat_.rules().item_named(offered);
        if (order_.action == Action::hatch) {
            add(kAskName(order_.text));
            add(kUsesUp(rule->vnum, 1));
        } else if (pet != nullptr && rule != nullptr) {
            about_item(*pet, *rule);
        } else if (pet != nullptr) {
            about_action(*pet, offered);
        }
        if (preview_.yang > 0) lines_.push_back(chat_.labelled("ui.price", chat_.word(text::Yang(preview_.yang))));
        return lines_;
    }

private:
    void add(const Notice& notice) { lines_.push_back(chat_.words(notice)); }

    void about_item(const PetInfo& pet, const ItemRule& item) {
        const bool wastes_most = preview_.wasted > preview_.gained;
        const Notice use = kAskUse(item.vnum, pet.name);
        if (item.use == ItemUse::name_scroll) {
            add(kAskName(order_.text));
            add(kUsesUp(item.vnum, 1));
        } else if (item.use == ItemUse::enchant) {
            add(kAskEnchant(pet.name));
        } else if (item.use == ItemUse::forget_all || item.use == ItemUse::forget_one) {
            add(use);
            about_forgetting(pet);
        } else if (item.use == ItemUse::snack && pet.dead) {
            add(kAskRevive(pet.name));
            lines_.push_back(chat_.words("chat.age_is_lost"));
        } else if (item.use == ItemUse::meal && preview_.wasted > 0) {
            add(kWouldOverfeed(pet.name, preview_.wasted));
            const bool runs_away = preview_.wasted >= pet.tamed.front().loyalty;
            if (runs_away) lines_.push_back(chat_.words("ui.would_run_away"));
        } else if (item.use == ItemUse::box && 2 * pet.box_left_s > item.value * kDayS) {
            add(use);
            add(kOldBoxLeft(pet.box_left_s - pet.box_left_s % kDayS));
        } else if (item.use == ItemUse::egg || wastes_most) {
            add(use);
        }
    }

    void about_forgetting(const PetInfo& pet) {
        for (const SkillView& skill : pet.skills) {
            const bool stays = find_by(preview_.after.front().skills, &SkillView::slot, skill.slot) != nullptr;
            if (!stays) add(kForgets(skill.key));
        }
    }

    // `offered` is another pet, a piece of the host's equipment, or nothing.
    void about_action(const PetInfo& pet, const std::string& offered) {
        const PetInfo* eaten = find_pet(pets_, offered);
        if (eaten != nullptr) {
            add(kPetIsLost(eaten->name, eaten->level));
        } else if (order_.action == Action::sacrifice) {
            add(kUsesUp(std::stoll(offered), 1));
        } else if (order_.action == Action::upgrade) {
            about_upgrade(pet);
        } else if (order_.action == Action::revive) {
            add(kAskRevive(pet.name));
            for (const Need& need : preview_.needs) add(kUsesUp(need.vnum, need.needed));
        } else if (order_.action == Action::unbox) {
            lines_.push_back(chat_.words("ui.ask_unbox"));
        } else if (order_.action == Action::reset_points && preview_.yang > 0) {
            add(kAskReset(pet.name));
        }
    }

    void about_upgrade(const PetInfo& pet) {
        for (const SkillView& skill : pet.skills) {
            if (find_by(preview_.after.front().skills, &SkillView::slot, skill.slot)->level == skill.level) continue;
            add(kAskUpgrade(skill.key, skill.level + 1));
            lines_.push_back(next_levels_text(chat_, skill));
        }
    }

    const PlayerChat& chat_;
    const Order& order_;
    const Preview& preview_;
    const std::vector<PetInfo>& pets_;
    std::vector<std::string> lines_;
};

// Apart from the warnings, since life runs on while the player reads.
void say_gain(const PlayerChat& chat, const Order& order, const Preview& preview) {
    if (preview.after.empty() || preview.after.front().kind != PetKind::growth) return;
    if (preview.gained == 0 && preview.wasted == 0) return;
    const bool is_exp = order.action == Action::sacrifice;
    std::string line = chat.words(is_exp ? kGainsExp(preview.gained) : kGainsLife(preview.gained)) + ".";
    const std::string wasted =
        is_exp ? chat.word(text::Count(preview.wasted)) : chat.word(text::Seconds(preview.wasted));
    if (preview.wasted > 0) line += " " + chat.words(kWasted(wasted)) + ".";
    chat.say(line);
}

// The module gives these to the summoned pet, whichever one the order names.
bool needs_summoned_pet(Action action) {
    return action == Action::feed || action == Action::sacrifice || action == Action::evolve ||
           action == Action::dismiss;
}

void place_order(const PlayerChat& chat, const Order& order, const Question& agreed) {
    const std::vector<PetInfo> pets = chat.pets();
    const PetInfo* pet = find_pet(pets, order.pet);
    if (pet != nullptr && !pet->summoned && needs_summoned_pet(order.action)) {
        return chat.refuse(text::pet_not_summoned(pet->name));
    }
    Order trial = order;
    trial.preview = true;
    const Outcome outcome = chat.module.order(chat.character, trial);
    if (!outcome.ok) return chat.refuse(outcome.notice);

    Question question;
    question.order = order;
    question.gained = outcome.preview.gained;
    question.warnings = Warnings(chat, order, outcome.preview, pets).about(pet);
    if (question.warnings.empty() || (question.warnings == agreed.warnings && question.gained >= agreed.gained)) {
        chat.module.order(chat.character, order);
        return;
    }
    for (const std::string& line : question.warnings) chat.say(line);
    say_gain(chat, order, outcome.preview);
    chat.say(chat.words("chat.confirm"));
    chat.clients.memory(chat.character).question = question;
}

Question take_question(const PlayerChat& chat) {
    Question question;
    std::swap(question, chat.clients.memory(chat.character).question);
    return question;
}

}  // namespace

void order_or_ask(const PlayerChat& chat, const Order& order) {
    take_question(chat);
    place_order(chat, order, Question());
}

void answer_yes(const PlayerChat& chat) {
    const Question agreed = take_question(chat);
    if (agreed.warnings.empty()) return chat.say(chat.words("chat.no_question"));
    place_order(chat, agreed.order, agreed);
}

}  // namespace m2pets
