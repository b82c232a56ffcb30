// One client, from its Login until it leaves. Its messages wait in line behind a Sync or a long /kill.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "game/standalone/server/game_clock.h"
#include "game/standalone/server/logins.h"

namespace m2pets {

class Session;

struct SessionContext {
    World& world;
    Saver& saver;
    Logins& logins;
    GameClock& clock;
    Task wake;  // asks for another round of `Session::advance`
    std::unordered_map<CharacterId, Session*> players;
};

class Session : public std::enable_shared_from_this<Session> {
public:
    struct Peer {
        std::function<void(const std::string&)> send;
        Task close;
        std::string address;
    };

    Session(SessionContext& context, Peer peer) : context_(context), peer_(std::move(peer)) {}

    void receive(const std::string& message);
    void send(const std::string& message) const { peer_.send(message); }
    void advance();
    void pulse() { spent_this_pulse_ = 0; }
    // The character leaves the world, and is saved.
    void close();
    bool is_closed() const { return phase_ == Phase::closed; }

private:
    enum class Phase { before_login, logging_in, playing, logging_out, closed };

    void serve(const Login& login);
    void serve(const Logout& logout);
    void serve(const PetToServer& envelope);
    void serve(const Sync& sync);
    template <class Request>
    void serve(const Request& request);

    void serve_next();
    // Each is true once nothing is left to wait for.
    bool finish_result();
    bool finish_sync();

    void enter(const SavedCharacter& saved);
    void leave(Task saved);
    void close_with(const Result& result);
    void drop(const std::string& cause);

    SessionContext& context_;
    Peer peer_;
    Phase phase_ = Phase::before_login;
    Character* character_ = nullptr;  // while playing

    std::deque<std::string> inbox_;
    std::size_t inbox_bytes_ = 0;
    int spent_this_pulse_ = 0;
    std::optional<Result> result_;
    std::optional<Steady::time_point> sync_ends_at_;
};

}  // namespace m2pets
