#include "game/standalone/server/session.h"

#include <type_traits>
#include <utility>

#include "game/standalone/gm_commands.h"
#include "game/standalone/requests.h"
#include "game/standalone/results.h"
#include "game/standalone/server/log.h"

namespace m2pets {
namespace {

constexpr int kBudgetPerPulse = 200;
constexpr int kLoudCost = 100;
constexpr std::size_t kInboxBytesMax = std::size_t(256) << 10U;
constexpr std::chrono::seconds kSyncWait(10);

std::size_t footprint(const std::string& message) { return sizeof(std::string) + message.size(); }

// Any other message may go to everyone on the map, or list them. A flood of those would hold up the channel, and fill
// a slower client's connection until it is closed. The module has a limit of its own.
bool is_quiet(const PetToServer&) { return true; }
bool is_quiet(const Sync&) { return true; }
bool is_quiet(const Chat& chat) { return chat.line.rfind('/', 0) == 0; }
template <class Message>
bool is_quiet(const Message&) {
    return false;
}

}  // namespace

void Session::receive(const std::string& message) {
    inbox_.push_back(message);
    inbox_bytes_ += footprint(message);
    if (inbox_bytes_ > kInboxBytesMax) drop("too many messages are waiting");
}

void Session::advance() {
    if (phase_ == Phase::logging_in && !context_.saver.is_up()) close_with(refuse_storage_away());
    if (phase_ == Phase::logging_out && !context_.saver.is_up()) close_with(success());
    while (!is_closed() && phase_ != Phase::logging_out && finish_result() && finish_sync() && !inbox_.empty() &&
           spent_this_pulse_ < kBudgetPerPulse) {
        serve_next();
    }
}

void Session::close() {
    if (phase_ == Phase::playing) leave({});
    phase_ = Phase::closed;
    peer_.close();
}

void Session::serve(const Login& login) {
    phase_ = Phase::logging_in;
    context_.logins.start(
        login, peer_.address,
        [&saver = context_.saver, weak = weak_from_this()](const Result& result, const SavedCharacter& saved) {
            const auto self = weak.lock();
            if (self && !self->is_closed()) return result.ok ? self->enter(saved) : self->close_with(result);
            if (result.ok) saver.release(saved, {});
        });
}

void Session::serve(const Logout&) {
    leave([weak = weak_from_this()] {
        if (const auto self = weak.lock()) self->close_with(success());
    });
    phase_ = Phase::logging_out;
}

void Session::serve(const PetToServer& envelope) {
    if (!Requests(context_.world, *character_).pass_on(envelope)) drop("a pet message was malformed or out of turn");
}

void Session::serve(const Sync&) {
    if (context_.clock.reread()) context_.world.pulse();
    context_.world.module.flush(character_->id);
    sync_ends_at_ = Steady::now() + kSyncWait;
}

template <class Request>
void Session::serve(const Request& request) {
    result_ = Requests(context_.world, *character_).serve(request);
}

void Session::serve_next() {
    const std::string bytes = std::move(inbox_.front());
    inbox_.pop_front();
    inbox_bytes_ -= footprint(bytes);
    bool accepted = false;
    WorldClientMessages::dispatch(bytes, [&](const auto& message) {
        constexpr bool is_login = std::is_same_v<decltype(message), const Login&>;
        accepted = phase_ == (is_login ? Phase::before_login : Phase::playing);
        spent_this_pulse_ += character_ == nullptr || character_->is_gm || is_quiet(message) ? 1 : kLoudCost;
        if (accepted) serve(message);
    });
    if (!accepted) drop("a message was malformed or out of turn");
}

bool Session::finish_result() {
    if (!result_) return true;
    continue_drill(context_.world, *character_);
    if (character_->drill_kills_left > 0) {
        context_.wake();
        return false;
    }
    context_.world.answer(*character_, *result_);
    result_.reset();
    return true;
}

bool Session::finish_sync() {
    if (!sync_ends_at_) return true;
    World& world = context_.world;
    Saver& saver = context_.saver;
    if (character_->unsaved) saver.save_soon();
    const Synced synced{world.module.is_linked(), saver.is_up() && saver.is_durable(*character_),
                        world.module.is_settled(character_->id)};
    const bool can_get_done = saver.is_up() && (!synced.stored || (synced.linked && !synced.settled));
    if (can_get_done && Steady::now() < *sync_ends_at_) return false;
    sync_ends_at_.reset();
    world.show_changes(*character_);
    world.scene.tell(*character_, synced);
    return true;
}

void Session::enter(const SavedCharacter& saved) {
    World& world = context_.world;
    context_.clock.reread();
    context_.players[saved.id] = this;
    world.enter(saved);
    character_ = world.scene.character_with_id(saved.id);
    phase_ = Phase::playing;
    world.answer(*character_, success());
}

void Session::leave(Task saved) {
    const CharacterId id = std::exchange(character_, nullptr)->id;
    context_.saver.release(context_.world.leave(id), std::move(saved));
    context_.players.erase(id);
}

void Session::close_with(const Result& result) {
    send(WorldServerMessages::encode(result));
    close();
}

void Session::drop(const std::string& cause) {
    log_info("closed " + (character_ != nullptr ? character_->look.name + "'s" : "a") + " connection: " + cause);
    close();
}

}  // namespace m2pets
