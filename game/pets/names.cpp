#include "game/pets/names.h"

#include <algorithm>

#include "game/pets/characters.h"

namespace m2pets {
namespace {

bool is_blank(char32_t code) { return code == ' ' || code == 0x200c || code == 0x200d || code == 0x3000; }

bool has_bad_character(const std::u32string& codes) {
    for (std::size_t at = 0; at < codes.size(); ++at) {
        if (is_unsafe_character(codes[at]) || is_unseen_character(codes, at)) return true;
    }
    return false;
}

bool check_host_verdict(Planner& planner) {
    switch (planner.situation.name_verdict) {
        case NameVerdict::allowed:
            return true;
        case NameVerdict::too_wide:
            return planner.refuse(text::name_too_wide());
        case NameVerdict::bad_letters:
            return planner.refuse(text::name_bad_letters());
        case NameVerdict::banned:
            break;
    }
    return planner.refuse(text::name_not_allowed());
}

}  // namespace

NameVerdict ask_host_about_name(Host& host, const std::string& name) {
    return is_plain_text(name) ? host.judge_name(name) : NameVerdict::bad_letters;
}

bool is_plain_text(const std::string& name) {
    std::u32string codes;
    return decode_utf8(name, codes) && !codes.empty() &&
           std::none_of(codes.begin(), codes.end(), is_unsafe_character) && !is_blank(codes.front()) &&
           !is_blank(codes.back());
}

bool is_utf8(const std::string& bytes) {
    std::u32string codes;
    return decode_utf8(bytes, codes);
}

bool check_name(Planner& planner, const std::string& name) {
    const Settings& settings = planner.rules.settings;
    std::u32string codes;
    if (!decode_utf8(name, codes) || has_bad_character(codes)) return planner.refuse(text::name_bad_character());
    if (codes.size() < settings.name_min_characters) {
        return planner.refuse(text::name_too_short(settings.name_min_characters));
    }
    if (codes.size() > settings.name_max_characters) {
        return planner.refuse(text::name_too_long(settings.name_max_characters));
    }
    if (name.front() == ' ' || name.back() == ' ' || name.find("  ") != std::string::npos) {
        return planner.refuse(text::name_bad_spaces());
    }
    return check_host_verdict(planner);
}

bool plan_new_name(Planner& planner, Pet& pet, const std::string& name) {
    if (!check_name(planner, name)) return false;
    if (pet.name == name) return planner.refuse(text::name_unchanged());
    const Notice result = text::renamed(pet.name, name);
    pet.name = name;
    pet.tamed.is_named = pet.kind == PetKind::tamed;
    return planner.accept(result);
}

bool plan_rename(Planner& planner, const Request& request, const ItemRule& scroll) {
    planner.charge(scroll.value);
    Pet* pet = planner.change_carried(request.pet_id);
    if (pet == nullptr) return false;
    if (pet->place != Place::sealed) return planner.refuse(text::pet_is_boxed(pet->name));
    return plan_new_name(planner, *pet, request.text);
}

}  // namespace m2pets
