#include "game/standalone/server/saver.h"

#include <utility>

#include "game/standalone/server/character_rows.h"
#include "game/standalone/server/log.h"

namespace m2pets {
namespace {

// After a restart of MySQL, every living channel has its lock back well within this.
constexpr std::chrono::seconds kReconnectGrace(2);

}  // namespace

Saver::Saver(SqlWorker& sql, std::uint16_t channel, World& world, Task lost)
    : sql_(sql), channel_(channel), world_(world), lost_(std::move(lost)) {}

void Saver::claim(CharacterId id, const std::function<void(std::optional<SavedCharacter>)>& then) {
    if (!held_.insert(id).second) return then(std::nullopt);
    sql_.run([this, id, then](Mysql& mysql) -> Task {
        auto saved = claim_character(mysql, channel_, id, sql_.connected_for() > kReconnectGrace);
        return [this, id, then, saved] {
            if (!saved) held_.erase(id);
            then(saved);
        };
    });
}

void Saver::release(SavedCharacter saved, Task then) {
    next_.releases.emplace_back(saved.id, std::move(then));
    next_.saves.push_back(std::move(saved));
    wanted_ = true;
}

void Saver::read_marks(CharacterId id) {
    next_.marks[id];
    wanted_ = true;
}

void Saver::save_if_wanted() {
    if (saving_ || !std::exchange(wanted_, false)) return;
    for (SavedCharacter& saved : world_.take_unsaved()) {
        being_saved_.insert(saved.id);
        next_.saves.push_back(std::move(saved));
    }
    if (next_.saves.empty() && next_.releases.empty() && next_.marks.empty()) return;
    saving_ = true;
    sql_.run([this, batch = std::make_shared<Batch>(std::exchange(next_, {}))](Mysql& mysql) -> Task {
        write(mysql, *batch);
        return [this, batch] { finish(*batch); };
    });
}

bool Saver::is_durable(const Character& character) const {
    return !character.unsaved && being_saved_.count(character.id) == 0;
}

void Saver::write(Mysql& mysql, Batch& batch) const {
    if (!batch.committed.has_value()) batch.committed = save_characters(mysql, channel_, batch.saves);
    for (const auto& [id, then] : batch.releases) release_character(mysql, channel_, id);
    for (auto& [id, marks] : batch.marks) marks = m2pets::read_marks(mysql, id);
}

void Saver::finish(const Batch& batch) {
    saving_ = false;
    being_saved_.clear();
    if (batch.committed == false) {
        log_warning("another channel took characters over while this one was cut off from MySQL; everyone is sent out");
        lost_();
        next_.saves.clear();
    }
    for (const auto& [id, then] : batch.releases) {
        held_.erase(id);
        if (then) then();
    }
    for (const auto& [id, marks] : batch.marks) world_.module.saved_marks_read(id, marks);
}

}  // namespace m2pets
