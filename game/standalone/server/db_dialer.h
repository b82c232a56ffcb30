// The module's link to m2pets-db, which is made again for as long as it fails, to each of its addresses in turn.
#pragma once

#include <memory>
#include <string>

#include "game/pets/module.h"
#include "game/standalone/server/task.h"
#include "runtime/config.h"
#include "runtime/connection.h"

namespace m2pets {

class DbDialer {
public:
    // `wake` is called whenever the module has been told something.
    DbDialer(boost::asio::io_context& io, const DbConfig& config, Module& module, Task wake);

    void send(const std::string& message);
    // The module is not told.
    void reconnect();

private:
    void connect();
    void fail(const std::string& cause);

    const std::vector<Endpoint> servers_;
    const std::string key_;
    Module& module_;
    const Task wake_;
    boost::asio::steady_timer pause_;
    std::shared_ptr<Connection> connection_;
    std::size_t server_ = 0;
    std::vector<std::string> last_failures_;  // of each server
};

}  // namespace m2pets
