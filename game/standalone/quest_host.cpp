#include "game/standalone/quest_host.h"

#include "common/search.h"
#include "game/standalone/item_kinds.h"
#include "game/standalone/maps.h"

namespace m2pets {

std::string QuestHost::item_name(Vnum item) { return kind_of(Stack{item}, module_.rules()).name; }

std::string QuestHost::mob_name(Vnum mob) {
    if (const NpcKind* npc = find_by(kNpcs, &NpcKind::vnum, mob)) return npc->name;
    const MonsterKind* monster = scene_.bestiary.with_vnum(mob, module_.rules());
    return monster != nullptr ? monster->name : "";
}

std::int32_t QuestHost::quest_flag(CharacterId id, const std::string& name) {
    const auto& flags = scene_.characters.at(id).quest_flags;
    const auto found = flags.find(name);
    return found == flags.end() ? 0 : found->second;
}

void QuestHost::set_quest_flag(CharacterId id, const std::string& name, std::int32_t value) {
    Character& character = scene_.characters.at(id);
    if (value == 0) {
        character.quest_flags.erase(name);
    } else {
        character.quest_flags[name] = value;
    }
    character.note_belongings_change();
}

bool QuestHost::change_yang(CharacterId id, std::int64_t change) {
    Character& character = scene_.characters.at(id);
    if (change < -character.gold || change > kGoldMax - character.gold) return false;
    character.gold += change;
    character.note_change();
    return true;
}

bool QuestHost::add_items(CharacterId id, Vnum item, std::uint32_t count) {
    Character& character = scene_.characters.at(id);
    const Stack pieces{item, count};
    const ItemKind kind = kind_of(pieces, module_.rules());
    if (kind.name.empty() || !character.bag.add(pieces, kind.stack_max)) return false;
    character.note_belongings_change();
    return true;
}

bool QuestHost::remove_items(CharacterId id, Vnum item, std::uint32_t count) {
    Character& character = scene_.characters.at(id);
    if (!character.bag.take_any(item, count)) return false;
    character.note_belongings_change();
    return true;
}

void QuestHost::send_chat(CharacterId id, const std::string& line) {
    scene_.tell(scene_.characters.at(id), Said{"", line});
}

void QuestHost::send_page(CharacterId id, const QuestPage& page) {
    constexpr std::array kWaitsByPrompt = {DialogWaits::end, DialogWaits::next, DialogWaits::select,
                                           DialogWaits::input};
    const DialogWaits waits = kWaitsByPrompt[static_cast<std::size_t>(page.prompt)];
    scene_.tell(scene_.characters.at(id), Dialog{page.lines, waits, page.choices});
}

}  // namespace m2pets
