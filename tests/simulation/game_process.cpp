#include "tests/simulation/game_process.h"

#include <utility>

namespace m2pets {

GameProcess::GameProcess(Fate& fate, HostDb& host_db, PetDb& pet_db, std::string name)
    : fate_(fate), host_db_(host_db), pet_db_(pet_db), name_(std::move(name)) {}

void GameProcess::start() {
    fate_.note(name_, " starts");
    ++starts;
    host_ = std::make_unique<GameHost>(fate_, host_db_);
    host_->dice.seed(static_cast<std::uint32_t>(fate_.dice.next()));
    host_->db_wire = [this](const std::string& message) {
        if (wire_) Wire::post(fate_, wire_->to_db, message);
    };
    module_ = std::make_unique<Module>(*host_, name_);
    host_->module = module_.get();
    inbox_ = std::make_shared<std::deque<std::function<void()>>>();
}

void GameProcess::hang_up() {
    if (!wire_) return;
    Wire::Lane& lane = wire_->to_db;
    lane.resize(static_cast<std::size_t>(fate_.dice.between(0, static_cast<std::int64_t>(lane.size()))));
    Wire::post(fate_, lane, std::nullopt);
    wire_.reset();
}

void GameProcess::cut_link() {
    hang_up();
    if (module_) module_->link_closed();
}

void GameProcess::cut_off(std::int64_t until_ms) {
    cut_off_until_ms_ = until_ms;
    if (wire_) wire_->frozen_until_ms = until_ms;
}

void GameProcess::ignore(bool yang, Vnum to_take, Vnum to_give, std::int64_t until_ms) {
    host_->keeps_yang = yang;
    host_->never_takes = to_take;
    host_->never_gives = to_give;
    ignores_until_ms_ = until_ms;
}

void GameProcess::tend_link() {
    if (std::exchange(host_->links_given_up, 0) != 0) {
        fate_.note(name_, " gives its link up");
        hang_up();
    }
    if (!wire_ && can_reach_db() && fate_.one_in(3) && (wire_ = pet_db_.connect())) module_->link_opened();
    while (wire_) {
        const std::optional<Wire::Packet> packet = wire_->take(fate_, wire_->to_game);
        if (!packet) return;
        if (!packet->message) return cut_link();
        module_->link_message(*packet->message);
    }
}

void GameProcess::step() {
    if (!host_ && fate_.now_ms >= back_at_ms_) start();
    if (!is_running()) return;
    host_->move_wall_clock(FakeHost::kStartMs + fate_.now_ms + clock_offset_ms - host_->clock_ms);
    host_->send_packets(host_->unsent_packets());
    for (; !inbox_->empty(); inbox_->pop_front()) inbox_->front()();
    // The game's own SQL link passes the host's db by, so it sees only what has reached the tables.
    for (const CharacterId character : std::exchange(host_->mark_reads, {})) {
        if (fate_.one_in(20)) continue;
        inbox_->emplace_back([this, character, marks = host_db_.saved_marks(character)] {
            module_->saved_marks_read(character, marks);
        });
    }
    tend_link();
    if (fate_.now_ms >= ignores_until_ms_) ignore(false, 0, 0, 0);
    if (++pulses_ % kPulsesPerSecond == 0) host_->tell_of_changed_bags();
    module_->pulse();
}

void GameProcess::log_in(CharacterId character, std::shared_ptr<void> token) {
    host_db_.load(character, [this, character, token = std::move(token),
                              inbox = std::weak_ptr(inbox_)](const LoadedPlayer& player) {
        if (inbox.expired()) return;
        inbox_->emplace_back([this, character, token, player] {
            const Marks& marks = player.marks;
            fate_.note("player ", character, " enters ", name_, " with begun ", marks.begun, ", paid ", marks.paid,
                       ", seen ", marks.seen, ", stamp ", marks.stamp);
            host_->enter(character, player);
        });
    });
}

void GameProcess::kill(std::int64_t back_at_ms) {
    host_->send_packets(
        static_cast<std::size_t>(fate_.dice.between(0, static_cast<std::int64_t>(host_->unsent_packets()))));
    hang_up();
    inbox_.reset();
    module_.reset();
    host_.reset();
    host_db_.reuse_ids();
    back_at_ms_ = back_at_ms;
    frozen_until_ms = 0;
}

}  // namespace m2pets
