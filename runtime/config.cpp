#include "runtime/config.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <toml++/toml.h>

#include <fstream>
#include <set>
#include <stdexcept>

#ifdef __FreeBSD__
#include <sys/param.h>
#include <sys/sysctl.h>
#endif

namespace m2pets {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& file, const toml::source_region& where, const std::string& cause) {
    throw std::runtime_error(file.string() + ":" + std::to_string(where.begin.line) + ": " + cause);
}

bool is_ip_address(const std::string& host) {
    in6_addr parsed = {};
    return inet_pton(AF_INET, host.c_str(), &parsed) == 1 || inet_pton(AF_INET6, host.c_str(), &parsed) == 1;
}

enum class HostNames { allowed, refused };

// Reads one table, and remembers which keys were asked for so that it can name the others.
class Section {
public:
    Section(const fs::path& file, const toml::table* table) : file_(file), table_(table) {}

    Section section(const std::string& key) {
        const toml::node* node = find(key);
        if (node != nullptr && !node->is_table()) fail(file_, node->source(), "write this as a heading: [" + key + "]");
        return {file_, node != nullptr ? node->as_table() : nullptr};
    }

    void read(const std::string& key, std::string& value) {
        const toml::node* node = find(key);
        if (node == nullptr) return;
        if (!node->is_string()) fail(file_, node->source(), key + " must be text in quotes");
        value = node->as_string()->get();
    }

    void read(const std::string& key, bool& value) {
        const toml::node* node = find(key);
        if (node == nullptr) return;
        if (!node->is_boolean()) fail(file_, node->source(), key + " must be true or false, without quotes");
        value = node->as_boolean()->get();
    }

    // For a key that was read, and so is there.
    void refuse(const std::string& key, const std::string& cause) { fail(file_, find(key)->source(), cause); }

    void read(const std::string& key, fs::path& value) {
        std::string text = value.string();
        read(key, text);
        if (!text.empty()) value = (file_.parent_path() / text).lexically_normal();
    }

    void read(const std::string& key, std::uint16_t& value, std::int64_t high = 65535) {
        const toml::node* node = find(key);
        if (node == nullptr) return;
        const std::int64_t given = node->is_integer() ? node->as_integer()->get() : 0;
        if (given < 1 || given > high) {
            fail(file_, node->source(), key + " must be a whole number from 1 to " + std::to_string(high));
        }
        value = static_cast<std::uint16_t>(given);
    }

    // One text, or a list of them.
    std::vector<Endpoint> endpoints(const std::string& key, std::uint16_t default_port, HostNames names) {
        std::vector<Endpoint> read;
        const auto add = [&](const toml::node& node) {
            try {
                if (!node.is_string()) throw std::runtime_error("it must be text in quotes");
                read.push_back(parse_endpoint(node.as_string()->get(), default_port));
                if (names == HostNames::refused && !is_ip_address(read.back().host)) {
                    throw std::runtime_error("'" + read.back().host + "' is not an IP address");
                }
            } catch (const std::runtime_error& mistake) {
                fail(file_, node.source(),
                     key + ": " + mistake.what() + R"(. A list looks like ["10.0.0.1", "10.0.0.2:1234"])");
            }
        };
        const toml::node* node = find(key);
        if (node != nullptr && node->is_array()) {
            for (const toml::node& element : *node->as_array()) add(element);
        } else if (node != nullptr && node->value<std::string>() != "") {
            add(*node);
        }
        return read;
    }

    void refuse_other_keys() const {
        if (table_ == nullptr) return;
        std::string choices;
        for (const std::string& key : known_) choices += (choices.empty() ? "" : ", ") + key;
        for (const auto& [key, node] : *table_) {
            const std::string name(key.str());
            if (known_.count(name) == 0) fail(file_, key.source(), "unknown key " + name + "; here go " + choices);
        }
    }

private:
    const toml::node* find(const std::string& key) {
        known_.insert(key);
        return table_ != nullptr ? table_->get(key) : nullptr;
    }

    const fs::path& file_;
    const toml::table* table_;
    std::set<std::string> known_;
};

toml::table parse(const fs::path& file) {
    if (!fs::is_regular_file(file)) throw std::runtime_error(file.string() + ": no such file");
    try {
        return toml::parse_file(file.string());
    } catch (const toml::parse_error& error) {
        // The parser quotes what it stumbled over, which may be part of the password.
        std::ifstream lines(file);
        std::string line;
        for (unsigned number = 0; number < error.source().begin.line; ++number) std::getline(lines, line);
        const bool is_secret = line.find("password") != std::string::npos;
        fail(file, error.source(),
             is_secret ? "write it once, in single quotes: password = '...'" : std::string(error.description()));
    }
}

void read_tls(Section& section, MysqlConfig& mysql) {
    section.read("tls", mysql.tls);
    for (const auto& [key, file] :
         {std::pair("tls_ca", &mysql.tls_ca), {"tls_cert", &mysql.tls_cert}, {"tls_key", &mysql.tls_key}}) {
        section.read(key, *file);
        if (file->empty()) continue;
        if (!mysql.tls || !mysql.socket.empty())
            section.refuse(key, key + std::string(" needs `host`, and tls = true"));
        if (!std::ifstream(*file)) section.refuse(key, "cannot read " + file->string());
    }
    if (mysql.tls_cert.empty() != mysql.tls_key.empty()) {
        section.refuse(mysql.tls_key.empty() ? "tls_cert" : "tls_key", "set both tls_cert and tls_key, or neither");
    }
}

fs::path running_program() {
#ifdef __FreeBSD__
    int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    char path[MAXPATHLEN];
    std::size_t size = sizeof path;
    if (sysctl(question, 4, path, &size, nullptr, 0) != 0) throw std::runtime_error("cannot find the running program");
    return path;
#else
    return fs::canonical("/proc/self/exe");
#endif
}

}  // namespace

fs::path shipped_folder(const std::string& name) {
    static const fs::path program = running_program();  // it cannot be found once an upgrade has replaced it
    return program.parent_path().parent_path() / "share" / "m2pets" / name;
}

Config load_config(const fs::path& given_file) {
    const fs::path file = fs::absolute(given_file);
    const toml::table document = parse(file);
    Section top(file, &document);
    Config config;
    config.folder = file.parent_path();

    Section mysql = top.section("mysql");
    std::uint16_t mysql_port = 3306;
    mysql.read("port", mysql_port);
    config.mysql.hosts = mysql.endpoints("host", mysql_port, HostNames::allowed);
    mysql.read("socket", config.mysql.socket);
    mysql.read("user", config.mysql.user);
    mysql.read("password", config.mysql.password);
    mysql.read("database", config.mysql.database);
    config.mysql.is_private = config.mysql.hosts.empty() && config.mysql.socket.empty();
    if (config.mysql.is_private) config.mysql.socket = config.folder / "mysql" / "socket";
    read_tls(mysql, config.mysql);

    Section db = top.section("db");
    config.db.rules = shipped_folder("rules");
    db.read("address", config.db.address);
    db.read("port", config.db.port);
    config.db.servers = db.endpoints("servers", config.db.port, HostNames::refused);
    if (config.db.servers.empty()) config.db.servers = {{config.db.address, config.db.port}};
    db.read("metrics_address", config.db.metrics_address);
    db.read("metrics_port", config.db.metrics_port);
    db.read("key_file", config.db.key_file);
    db.read("rules", config.db.rules);

    Section game = top.section("game");
    config.game.quests = shipped_folder("quest");
    game.read("address", config.game.address);
    game.read("first_port", config.game.first_port);
    game.read("channels", config.game.channels, 65536 - config.game.first_port);
    game.read("exp_rate", config.game.exp_rate);
    game.read("key_file", config.game.key_file);
    game.read("quests", config.game.quests);

    Section support = top.section("support");
    if (config.mysql.is_private) config.support.player_table = "world_characters";
    support.read("player_table", config.support.player_table);
    support.read("history_days", config.support.history_days, 36500);

    for (const Section* section : {&top, &mysql, &db, &game, &support}) section->refuse_other_keys();
    return config;
}

}  // namespace m2pets
