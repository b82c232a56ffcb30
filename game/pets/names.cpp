#include "game/pets/names.h"

namespace m2pets {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

// Controls, the markup of chat and dialogues, surrogates, and what hides or reorders text. The two joiners
// (200C, 200D) are allowed, since Persian and the Indic scripts need them.
constexpr CodeRange kBarred[] = {
    {0x00, 0x1f},     {'[', '['},       {']', ']'},        {'|', '|'},       {0x7f, 0xa0},     {0xad, 0xad},
    {0x34f, 0x34f},   {0x61c, 0x61c},   {0x115f, 0x1160},  {0x1680, 0x1680}, {0x2000, 0x200b}, {0x200e, 0x200f},
    {0x2028, 0x202f}, {0x205f, 0x206f}, {0x2800, 0x2800},  {0x3164, 0x3164}, {0xd800, 0xdfff}, {0xfeff, 0xfeff},
    {0xffa0, 0xffa0}, {0xfff0, 0xffff}, {0xe0000, 0xe007f}};

// C++11 has no UTF-8 decoder that later standards keep, and this file must build in all of them.
bool decode_utf8(const std::string& bytes, std::u32string& codes) {
    static const char32_t least_of_length[] = {0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at++]);
        const unsigned more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0 ? 1 : 0;
        if ((more == 0 && lead >= 0x80) || lead >= 0xf8 || more > bytes.size() - at) return false;
        char32_t code = more == 0 ? lead : lead & (0x3fU >> more);
        for (unsigned i = 0; i < more; ++i) {
            const auto next = static_cast<unsigned char>(bytes[at++]);
            if ((next & 0xc0U) != 0x80) return false;
            code = code << 6U | (next & 0x3fU);
        }
        if (code < least_of_length[more] || code > 0x10ffff) return false;
        codes.push_back(code);
    }
    return true;
}

bool is_barred(char32_t code) {
    return std::any_of(std::begin(kBarred), std::end(kBarred),
                       [&](const CodeRange& range) { return code >= range.first && code <= range.last; });
}

bool is_blank(char32_t code) { return code == ' ' || code == 0x200c || code == 0x200d || code == 0x3000; }

}  // namespace

bool is_plain_text(const std::string& name) {
    std::u32string codes;
    return decode_utf8(name, codes) && !codes.empty() && std::none_of(codes.begin(), codes.end(), is_barred) &&
           !is_blank(codes.front()) && !is_blank(codes.back());
}

bool is_utf8(const std::string& bytes) {
    std::u32string codes;
    return decode_utf8(bytes, codes);
}

bool check_name(Planner& planner, const std::string& name) {
    const Settings& settings = planner.rules.settings;
    std::u32string codes;
    if (!decode_utf8(name, codes)) return planner.refuse(text::name_not_allowed());
    if (codes.size() < settings.name_min_characters) {
        return planner.refuse(text::name_too_short(settings.name_min_characters));
    }
    if (codes.size() > settings.name_max_characters) {
        return planner.refuse(text::name_too_long(settings.name_max_characters));
    }
    return planner.situation.name_allowed || planner.refuse(text::name_not_allowed());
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
