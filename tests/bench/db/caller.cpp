#include "tests/bench/db/caller.h"

#include <boost/asio/io_context.hpp>
#include <random>

#include "runtime/connection.h"
#include "runtime/secret.h"

namespace m2pets {

struct Caller::State {
    explicit State(Caller& owner) : caller(owner) {}

    void operator()(Granted& granted) const { caller.on_granted(granted); }
    void operator()(Begun& begun) const { caller.on_begun(begun); }
    void operator()(Saved& saved) const { caller.on_saved(saved); }
    void operator()(RulesUpdate&) { has_rules = true; }
    void operator()(Pong&) const {}
    template <class Other>
    void operator()(Other&) const {
        throw std::runtime_error("m2pets-db sent what no benchmark expects");
    }

    Caller& caller;
    boost::asio::io_context io{1};
    std::shared_ptr<Connection> link;
    bool has_rules = false;
};

Caller::Caller(const Config& config) : state_(std::make_unique<State>(*this)) {
    state_->link = std::make_shared<Connection>(boost::asio::ip::tcp::socket(state_->io), SecureStream::Side::caller,
                                                load_or_make_key(config.db.key_file),
                                                Connection::Limits{kLinkMessageBytesMax, kLinkMessageBytesMax});
    // A new boot id, so that every lease has to be written.
    state_->link->dial({config.db.address, config.db.port},
                       {[this] {
                            send(Hello{kLinkProtocol, "bench", std::random_device()(), 0, 0});
                        },
                        [this](const std::string& bytes) { DbMessages::dispatch(bytes, *state_); },
                        [](const std::string& reason) { throw std::runtime_error("m2pets-db: " + reason); }});
    run_until([this] { return state_->has_rules; });
}

Caller::~Caller() = default;

void Caller::send_bytes(const std::string& message) { state_->link->send(message); }

void Caller::run_until(const std::function<bool()>& is_done) {
    while (!is_done()) state_->io.run_one();
}

}  // namespace m2pets
