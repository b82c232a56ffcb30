// m2pets.toml, the one file that says where the processes listen and where they store.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "common/endpoint.h"

namespace m2pets {

// [mysql]. With neither `host` nor `socket`, `m2pets up` runs a private MariaDB on `mysql/socket` beside this file.
struct MysqlConfig {
    bool is_private = true;
    std::vector<Endpoint> hosts;  // `host` and `port`. Several are the nodes of one Galera cluster
    std::filesystem::path socket;
    std::string user = "root";
    std::string password;
    std::string database = "m2pets";
    bool tls = true;               // over TCP, if the server offers it
    std::filesystem::path tls_ca;  // makes TLS a must, and checks the server's certificate and name
    std::filesystem::path tls_cert;
    std::filesystem::path tls_key;
};

// [db]
struct DbConfig {
    std::string address = "127.0.0.1";
    std::uint16_t port = 15100;
    std::vector<Endpoint> servers;  // where to look for the writer; default: `address` and `port`
    std::string metrics_address = "127.0.0.1";
    std::uint16_t metrics_port = 0;  // 0: none
    std::filesystem::path key_file = "link.key";
    std::filesystem::path rules;  // default: the rules/ that came with the program
};

// [game]. Channel N listens on `first_port + N - 1`.
struct GameConfig {
    std::string address = "127.0.0.1";
    std::uint16_t first_port = 13100;
    std::uint16_t channels = 2;
    std::uint16_t exp_rate = 1;
    std::filesystem::path key_file = "game.key";
    std::filesystem::path quests;  // default: the quest/ that came with the program
};

// [support]
struct SupportConfig {
    // The host's characters, as TABLE or DATABASE.TABLE. Empty if they are on another MySQL server.
    std::string player_table = "player.player";  // with a private MariaDB, the default is the stand-alone world's
    std::uint16_t history_days = 365;
};

struct Config {
    std::filesystem::path folder;  // the file's own; every path here is absolute, and was relative to it
    MysqlConfig mysql;
    DbConfig db;
    GameConfig game;
    SupportConfig support;
};

// Throws std::runtime_error that names the line of a syntax error, an unknown key or a bad value.
Config load_config(const std::filesystem::path& file);

// `rules`, `sql` or `quest`, in ../share/m2pets from the running program.
std::filesystem::path shipped_folder(const std::string& name);

}  // namespace m2pets
