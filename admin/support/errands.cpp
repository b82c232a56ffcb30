#include "admin/support/errands.h"

#include "admin/support/json.h"
#include "admin/support/link_visit.h"
#include "common/search.h"
#include "game/pets/support/commands.h"
#include "game/pets/support/wording.h"

namespace m2pets::support {
namespace {

Json character(CharacterId id, const ErrandAnswer& answer) {
    if (id == 0) return nullptr;
    const CharacterName* known = find_by(answer.names, &CharacterName::id, id);
    return {{"id", id}, {"name", known != nullptr ? Json(known->name) : Json()}};
}

Json item(Vnum vnum, std::uint32_t count, const Rules& rules) {
    const ItemRule* rule = rules.item(vnum);
    return {{"vnum", vnum}, {"key", rule != nullptr ? Json(rule->key) : Json()}, {"count", count}};
}

Json history_entry(const ErrandAnswer& answer, std::size_t entry, const Rules& rules) {
    const Intent& intent = answer.history[entry];
    const Pet& after = intent.pets.front();
    Json paid = Json::array();
    for (const Take& taken : intent.takes) paid.push_back(item(taken.vnum, taken.count, rules));
    return {{"at_s", intent.at_s},
            {"character", character(intent.character, answer)},
            {"serial", intent.serial},
            {"action", name_of(intent.action)},
            {"note", intent.note},
            {"gm", character(intent.author.gm, answer)},
            {"user", intent.author.user.empty() ? Json() : Json(intent.author.user)},
            {"from", character(giver_before(answer.history, entry), answer)},
            {"yang", intent.yang},
            {"items", paid},
            {"after", {{"name", after.name}, {"level", after.level}, {"place", name_of(after.place)}}}};
}

std::string refused(const Notice& why) { return text_of({{"ok", false}, {"refusal", json_of(why)}}); }

std::string show(const LinkVisit& visit, const Errand& errand, const ErrandAnswer& answer) {
    if (!answer.refusal.key.empty() && !answer.damaged.empty()) {
        return text_of({{"ok", false}, {"error", "pet_damaged"}, {"message", damage_line(errand.pet_id)}});
    }
    if (!answer.refusal.key.empty()) return refused(answer.refusal);
    const Rules& rules = visit.rules();
    Json shown = {{"ok", true}, {"lines", lines_of(answer, errand.chore, rules, visit.moment())}};
    if (errand.chore == Chore::give_life) {
        shown["life_given_s"] = answer.life_given_s;
        return text_of(shown);
    }
    shown["has_more"] = answer.has_more;
    shown["damaged"] = answer.damaged;
    shown["pets"] = Json::array();
    for (const Pet& pet : answer.pets) {
        Json& row = shown["pets"].emplace_back(json_of(describe_to_gm(pet, rules, visit.moment())));
        row["summoned"] = pet.summoned;
        row["place"] = whereabouts(pet, answer);
        row["owner"] = character(pet.owner_id, answer);
    }
    if (errand.chore == Chore::history) shown["history"] = Json::array();
    for (std::size_t entry = 0; entry < answer.history.size(); ++entry) {
        shown["history"].push_back(history_entry(answer, entry, rules));
    }
    return text_of(shown);
}

std::string ask(LinkVisit& visit, const Errand& errand) { return show(visit, errand, visit.run(errand)); }

}  // namespace

std::string restore_pet(const Config& config, Errand errand, const PetSource& source) {
    Mysql mysql(config.mysql);
    errand.chore = Chore::restore;
    find_saved_pet(mysql, source, errand);
    LinkVisit visit(config);
    // Nobody could feed it while it was damaged, and since when that was is unknown.
    if (errand.is_damaged && !errand.saved.empty()) errand.saved.front().clock.life_as_of_s = visit.moment().life_s;
    const ErrandAnswer answer = visit.run(errand);
    if (!answer.refusal.key.empty() && !answer.damaged.empty() && errand.saved.empty()) {
        throw std::runtime_error("Its history has no sound entry. Add --backup FILE.");
    }
    if (errand.is_damaged && !answer.pets.empty()) forget_damage(mysql, errand.pet_id);
    return show(visit, errand, answer);
}

std::string run_errand(const Config& config, Errand errand, const std::vector<std::string>& words) {
    if (!is_errand_word(words.front())) throw std::runtime_error("no such errand; see `m2pets pet --help`");
    const Notice usage = read_errand(words, errand);
    if (!usage.key.empty()) return refused(usage);
    LinkVisit visit(config);
    return ask(visit, errand);
}

std::string give_life(const Config& config, Errand errand) {
    LinkVisit visit(config);
    errand.chore = Chore::give_life;
    return ask(visit, errand);
}

}  // namespace m2pets::support
