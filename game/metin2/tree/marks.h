// The marks of a payment that are quest flags. The host's db writes those at once, in the order they are sent.
#pragma once

#include <cstdlib>
#include <functional>

#include "game/pets/host.h"
// Last:
#include "game/metin2/tree/dialect.h"

namespace m2pets {
namespace tree {

// CHARACTER::GetQuestFlag would switch the quest engine's current player, in the middle of a script.
inline quest::PC& quest_player(CharacterId character) {
    return *quest::CQuestManager::instance().GetPCForce(character);
}

inline std::string flag_of(Mark mark) { return "m2pets." + name_of(mark); }

inline std::uint32_t& field_of(Marks& marks, Mark mark) {
    return mark == Mark::begun ? marks.begun : mark == Mark::paid ? marks.paid : marks.seen;
}

// Without the host's db the flag changes in memory only. Left as unsaved, the host would send it at a logout.
inline void save_flag(CharacterId character, Mark mark, std::uint32_t serial) {
    quest::PC& player = quest_player(character);
    player.SetFlag(flag_of(mark), -1, true);  // in memory only: the host would not save an unchanged flag
    const bool is_linked = is_host_db_linked();
    player.SetFlag(flag_of(mark), static_cast<int>(serial), !is_linked);
    if (is_linked) player.Save();
}

inline Marks flags_in_memory(CharacterId character) {
    Marks marks;
    for (const Mark mark : {Mark::begun, Mark::paid, Mark::seen}) {
        field_of(marks, mark) =
            static_cast<std::uint32_t>(std::max<std::int64_t>(0, quest_player(character).GetFlag(flag_of(mark))));
    }
    return marks;
}

// The stamp is left at 0: it reaches the disk after `begun`, so it could add nothing.
inline void read_saved_flags(CharacterId character, const std::function<void(const Marks&)>& then) {
    const auto take_rows = [then](SQLMsg* answer) {
        Marks marks;
        const bool was_read = for_each_row(*answer, [&](MYSQL_ROW row) {
            Mark mark = Mark::begun;
            if (row[0] == nullptr || row[1] == nullptr || !parse_choice(row[0], mark)) return;
            field_of(marks, mark) = static_cast<std::uint32_t>(std::max(0, std::atoi(row[1])));
        });
        if (was_read) then(marks);
    };
    DBManager::instance().FuncQuery(take_rows, "SELECT szState, lValue FROM quest%s WHERE dwPID=%u AND szName='m2pets'",
                                    get_table_postfix(), static_cast<unsigned>(character));
}

}  // namespace tree
}  // namespace m2pets
