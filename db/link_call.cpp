#include "db/link_call.h"

#include <boost/asio/io_context.hpp>

#include "runtime/connection.h"
#include "runtime/secret.h"

namespace m2pets {
namespace {

namespace asio = boost::asio;

constexpr std::chrono::seconds kAnswerWait(10);

struct Attempt {
    bool asked = false;
    bool answered = false;
    std::string trouble = "it took too long";
};

Attempt call(const Endpoint& server, const std::string& key, const std::string& question,
             const std::function<bool(const std::string&)>& is_answer) {
    Attempt attempt;
    asio::io_context io;
    const auto connection =
        std::make_shared<Connection>(asio::ip::tcp::socket(io), SecureStream::Side::caller, key,
                                     Connection::Limits{kLinkMessageBytesMax, kLinkMessageBytesMax});
    Connection::Handlers handlers;
    handlers.opened = [&] {
        attempt.asked = true;
        connection->send(GameMessages::encode(Hello()));
        connection->send(question);
    };
    handlers.message = [&](const std::string& bytes) {
        attempt.answered = attempt.answered || is_answer(bytes);
        if (attempt.answered) io.stop();
    };
    handlers.closed = [&](const std::string& cause) { attempt.trouble = cause; };
    connection->dial(server, std::move(handlers));
    io.run_for(kAnswerWait);
    return attempt;
}

}  // namespace

void call_db(const Config& config, const std::string& question,
             const std::function<bool(const std::string&)>& is_answer) {
    const std::string key = load_key(config.db.key_file);
    std::string troubles;
    for (const Endpoint& server : config.db.servers) {
        const Attempt attempt = call(server, key, question, is_answer);
        if (attempt.answered) return;
        const std::string trouble = "m2pets-db on " + server.text() + ": " + attempt.trouble;
        if (attempt.asked) {
            throw std::runtime_error("no answer from " + trouble + ". The link keys differ, or it has just lost MySQL");
        }
        troubles += trouble + ". ";
    }
    throw std::runtime_error("cannot reach " + troubles +
                             "One that closes the connection is a standby or has no MySQL");
}

}  // namespace m2pets
