// A character's tag tells him from others who have had his id. It lies in his `player` row, as the next-read time of
// skill 0, which no tree has. So it is wiped, dumped and restored with him, whatever happens to the other tables.
#pragma once

#include <cstddef>
#include <unordered_map>

#include "common/identity.h"
#include "game/metin2/code_page.h"
// Last:
#include "game/metin2/tree/players.h"

namespace m2pets {
namespace tree {

// Tags start here and stay below twice this. As times they are before 1988, so no real one is taken for a tag.
constexpr std::uint32_t kFirstTag = 1U << 28U;

using Tags = std::unordered_map<CharacterId, std::uint32_t>;  // of those who are loaded; 0 until he has one

// This also puts it back after ResetSkill.
inline void keep_tag(CHARACTER& character, std::uint32_t& tag) {
    const auto stored = static_cast<std::uint32_t>(character.GetSkillNextReadTime(0));
    if (tag == 0 && stored / kFirstTag == 1) tag = stored;
    if (tag != 0) character.SetSkillNextReadTime(0, static_cast<time_t>(tag));
}

// The host's db would keep the row in its cache for minutes, and a crash would then make him a new character again.
// So the tag goes into SQL at once, on the connection that later reads the marks of his first payment.
inline void write_tag(CharacterId character, std::uint32_t tag) {
    const auto skills_bytes = static_cast<unsigned>(sizeof(TPlayerSkill) * SKILL_MAX_NUM);
    DBManager::instance().Query(
        "UPDATE player%s SET skill_level=INSERT(COALESCE(skill_level,REPEAT(X'00',%u)),%u,4,REVERSE(X'%08X')) "
        "WHERE id=%u AND COALESCE(LENGTH(skill_level),%u)=%u",
        get_table_postfix(), skills_bytes, static_cast<unsigned>(offsetof(TPlayerSkill, tNextRead) + 1),
        static_cast<unsigned>(tag), static_cast<unsigned>(character), skills_bytes, skills_bytes);
}

// For a character who has just been loaded without one. His level says nothing, since many servers give one.
inline void give_tag(CHARACTER& character, const Player& player, std::uint32_t& tag, std::uint32_t random_bits) {
    const bool has_played = character.GetRealPoint(POINT_PLAYTIME) > 0 || player.stamp > 0;
    tag = kFirstTag + random_bits % (kFirstTag / 2) * 2 + (has_played ? 1 : 0);
    keep_tag(character, tag);
    write_tag(character.GetPlayerID(), tag);
}

// A wipe gives account ids out again too, so the login counts. It is half of a secret, so only its FNV hash is stored.
inline std::uint32_t account_of(CHARACTER& character) {
    std::uint32_t hash = 2166136261U;
    if (character.GetDesc() == nullptr) return hash;
    for (const char* letter = character.GetDesc()->GetAccountTable().login; *letter != '\0'; ++letter) {
        hash = (hash ^ (static_cast<unsigned char>(*letter) | 0x20U)) * 16777619U;  // in any letter case
    }
    return hash;
}

inline Identity identity_of(LPCHARACTER character, std::uint32_t tag, const CodePage& code_page) {
    Identity identity;
    identity.tag = tag;
    if (character == nullptr) return identity;
    identity.account = account_of(*character);
    identity.name = code_page.to_utf8(character->GetName());
    return identity;
}

}  // namespace tree
}  // namespace m2pets
