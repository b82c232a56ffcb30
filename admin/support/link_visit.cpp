#include "admin/support/link_visit.h"

#include <boost/asio/io_context.hpp>
#include <optional>

#include "admin/support/headless_host.h"
#include "common/link_messages.h"
#include "common/texts.h"
#include "game/pets/module.h"
#include "runtime/connection.h"
#include "runtime/secret.h"

namespace m2pets::support {

namespace asio = boost::asio;
using std::chrono::steady_clock;

struct LinkVisit::State {
    State(const Endpoint& server, const std::string& key)
        : connection(std::make_shared<Connection>(asio::ip::tcp::socket(io), SecureStream::Side::caller, key,
                                                  Connection::Limits{kLinkMessageBytesMax, kLinkMessageBytesMax})) {
        host.db_wire = [this](const std::string& message) { connection->send(message); };
        host.link_given_up = [this] { trouble = "it does not answer"; };
        Connection::Handlers handlers;
        handlers.opened = [this] { module.link_opened(); };
        handlers.message = [this](const std::string& bytes) { take(bytes); };
        handlers.closed = [this](const std::string& cause) { trouble = cause; };
        connection->dial(server, std::move(handlers));
    }

    void take(const std::string& bytes) {
        DbMessages::dispatch(bytes, [&](const auto& message) {
            using Message = std::decay_t<decltype(message)>;
            if constexpr (std::is_same_v<Message, ErrandAnswer>) answer = message;
        });
        module.link_message(bytes);
    }

    // False if the link breaks first.
    bool run_until(const std::function<bool()>& holds) {
        auto pulse_at = steady_clock::now();
        while (!holds() && !trouble) {
            if (io.run_one_until(pulse_at) != 0) continue;
            module.pulse();
            pulse_at = steady_clock::now() + std::chrono::milliseconds(1000 / kPulsesPerSecond);
        }
        return holds();
    }

    asio::io_context io;
    std::shared_ptr<Connection> connection;
    HeadlessHost host;
    Module module{host, kHeadlessPrefix + std::to_string(host.random()) + "-" + std::to_string(host.random())};
    std::optional<std::string> trouble;
    std::optional<ErrandAnswer> answer;
};

LinkVisit::LinkVisit(const Config& config) {
    const std::string key = load_key(config.db.key_file);
    std::string troubles;
    for (const Endpoint& server : config.db.servers) {
        state_ = std::make_unique<State>(server, key);
        state_->host.clock = GameClock(config.folder / kClockOffsetFile);
        if (state_->run_until([&] { return state_->module.is_linked(); })) return;
        troubles += (troubles.empty() ? "" : "; ") + server.text() + ": " + *state_->trouble;
    }
    throw std::runtime_error("no m2pets-db serves (" + troubles +
                             "). It is stopped, has no MySQL, or has another link key");
}

LinkVisit::~LinkVisit() = default;

ErrandAnswer LinkVisit::run(const Errand& errand) {
    State& state = *state_;
    if (const char* field = misfit_in(errand)) throw std::runtime_error(misfit_line(field) + "; nothing was changed");
    state.connection->send(GameMessages::encode(errand));
    if (!state.run_until([&] { return state.answer.has_value(); })) {
        state.answer.emplace().refusal = text::errand_unconfirmed();
    }
    return *state.answer;
}

const Rules& LinkVisit::rules() const { return *state_->module.rules(); }

Moment LinkVisit::moment() const { return state_->module.moment(); }

}  // namespace m2pets::support
