#include "db/shell.h"

#include <boost/crc.hpp>
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "db/link_call.h"
#include "db/rules/load_rules.h"
#include "db/rules/sources.h"
#include "runtime/mysql.h"

namespace m2pets {
namespace {

nlohmann::json json_of(const std::vector<Endpoint>& endpoints) {
    nlohmann::json list = nlohmann::json::array();
    for (const Endpoint& endpoint : endpoints) list.push_back({{"host", endpoint.host}, {"port", endpoint.port}});
    return list;
}

int print_mistakes(const std::vector<std::string>& mistakes) {
    for (const std::string& mistake : mistakes) std::cout << mistake << '\n';
    std::cout << mistakes.size() << (mistakes.size() == 1 ? " mistake\n" : " mistakes\n");
    return 1;
}

// No mistake, since such rules run, and an owner may be about to add the items to his own drop files.
void print_items_without_source(const Rules& rules, const Sources& sources) {
    const std::vector<const ItemRule*> lacking = items_without_source(rules, sources);
    for (const ItemRule* item : lacking) std::cout << "No source: " << item->key << " (" << item->vnum << ")\n";
    if (lacking.empty()) return;
    std::cout << "Players cannot get " << (lacking.size() == 1 ? "this item" : "these items")
              << ". Add a row to drops.add.csv or chests.add.csv, or set shop_yang in items.csv.\n"
              << "If your own server gives an item, list its key in host_items.add.csv, under the heading \"item\".\n";
    if (!rules.settings.drops) std::cout << "drops.csv is ignored, since settings.toml says drops = false.\n";
}

std::string kills_of(const Source& source) {
    const auto whole = [](double kills) { return std::to_string(std::llround(std::max(1.0, kills))); };
    if (source.kills_min == 0) return "";
    const std::string most = whole(source.kills_max);
    return ": one in " + (whole(source.kills_min) != most ? whole(source.kills_min) + " to " : "") + most + " kills";
}

nlohmann::json json_of(const Source& source) {
    nlohmann::json shown = {{"kind", name_of(source.kind)}, {"text", source.text}};
    if (source.yang > 0) shown["yang"] = source.yang;
    if (!source.item.empty()) shown["item"] = source.item;
    if (source.kills_min > 0) shown.update({{"kills_min", source.kills_min}, {"kills_max", source.kills_max}});
    return shown;
}

}  // namespace

int check_rules(const std::filesystem::path& folder) {
    const LoadedRules loaded = load_rules(folder);
    if (!loaded.mistakes.empty()) return print_mistakes(loaded.mistakes);
    const Rules& rules = loaded.rules;
    print_items_without_source(rules, find_sources(rules));
    const std::string bytes = encode_record(rules);
    boost::crc_32_type fingerprint;
    fingerprint.process_bytes(bytes.data(), bytes.size());
    std::cout << "The rules are good: " << rules.species.size() << " growth pets with " << rules.stages.size()
              << " stages, " << rules.levels.size() << " levels and " << rules.skills.size() << " skills; "
              << rules.companions.species.size() << " companions; " << rules.tamed.species.size() << " tamed pets; "
              << rules.items.size() << " items. Fingerprint " << std::hex << fingerprint.checksum() << ".\n";
    return 0;
}

int print_sources(const std::filesystem::path& folder, bool as_json) {
    const LoadedRules loaded = load_rules(folder);
    if (!loaded.mistakes.empty()) return print_mistakes(loaded.mistakes);
    const Sources sources = find_sources(loaded.rules);
    if (as_json) {
        nlohmann::json shown = nlohmann::json::object();
        for (const ItemRule& item : loaded.rules.items) {
            shown[item.key] = nlohmann::json::array();
            for (const Source& source : sources.at(item.vnum)) shown[item.key].push_back(json_of(source));
        }
        std::cout << shown.dump(2) << '\n';
        return 0;
    }
    for (const ItemRule& item : loaded.rules.items) {
        std::cout << item.key << " (" << item.vnum << ")\n";
        for (const Source& source : sources.at(item.vnum))
            std::cout << "    " << source.text << kills_of(source) << '\n';
        if (sources.at(item.vnum).empty()) std::cout << "    nowhere\n";
    }
    print_items_without_source(loaded.rules, sources);
    return 0;
}

int print_rules(const std::filesystem::path& folder) {
    const LoadedRules loaded = load_rules(folder);
    if (!loaded.mistakes.empty()) return print_mistakes(loaded.mistakes);
    nlohmann::json shown = {{"items", nlohmann::json::array()}, {"species", nlohmann::json::array()}};
    for (const ItemRule& item : loaded.rules.items) {
        shown["items"].push_back({{"vnum", item.vnum},
                                  {"key", item.key},
                                  {"name", item.name},
                                  {"use", name_of(item.use)},
                                  {"shop_yang", item.shop_yang},
                                  {"stack_max", item.stack_max},
                                  {"tradeable", item.tradeable}});
    }
    for (const Species& species : loaded.rules.species) {
        shown["species"].push_back({{"key", species.key}, {"name", species.name}, {"mob_vnums", species.mob_vnums}});
    }
    const auto look = [](const auto& row) {
        return nlohmann::json{
            {"key", row.key}, {"name", row.name}, {"mob_vnums", nlohmann::json::array({row.mob_vnum})}};
    };
    shown["companions"] = shown["skins"] = shown["tamed"] = nlohmann::json::array();
    for (const CompanionSpecies& species : loaded.rules.companions.species)
        shown["companions"].push_back(look(species));
    for (const Skin& skin : loaded.rules.companions.skins) shown["skins"].push_back(look(skin));
    for (const TamedSpecies& species : loaded.rules.tamed.species) {
        shown["tamed"].push_back(look(species));
        if (species.dressed_mob_vnum != 0) shown["tamed"].back()["mob_vnums"].push_back(species.dressed_mob_vnum);
    }
    shown["looks_like"] = loaded.look_alikes;  // pairs of our vnum and the stock one
    std::cout << shown.dump(2) << '\n';
    return 0;
}

int show_config(const Config& config) {
    const MysqlConfig& mysql = config.mysql;
    const nlohmann::json shown = {{"mysql",
                                   {{"is_private", mysql.is_private},
                                    {"hosts", json_of(mysql.hosts)},
                                    {"socket", mysql.socket},
                                    {"user", mysql.user},
                                    {"database", mysql.database}}},
                                  {"db",
                                   {{"address", config.db.address},
                                    {"port", config.db.port},
                                    {"servers", json_of(config.db.servers)},
                                    {"metrics_address", config.db.metrics_address},
                                    {"metrics_port", config.db.metrics_port},
                                    {"key_file", config.db.key_file},
                                    {"rules", config.db.rules}}},
                                  {"game",
                                   {{"address", config.game.address},
                                    {"first_port", config.game.first_port},
                                    {"channels", config.game.channels},
                                    {"key_file", config.game.key_file},
                                    {"quests", config.game.quests}}}};
    std::cout << shown.dump(2) << '\n';
    return 0;
}

int run_query(const Config& config, const std::string& statement) {
    nlohmann::json shown = {{"rows", nlohmann::json::array()}};
    try {
        Mysql mysql(config.mysql);
        if (statement.rfind("SELECT", 0) == 0) {
            shown["rows"] = mysql.text_rows(statement);
        } else {
            mysql.run(statement);
        }
    } catch (const sql::SQLException& error) {
        shown = {{"code", error.getErrorCode()}, {"error", error.what()}};
    }
    std::cout << shown.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    return 0;
}

int ping(const Config& config) {
    ask<Pong>(config, Ping());
    std::cout << "m2pets-db is serving.\n";
    return 0;
}

int reload_rules(const Config& config) {
    const auto reloaded = ask<Reloaded>(config, ReloadRules());
    if (reloaded.mistakes.empty()) {
        std::cout << "The new rules are in force on every channel.\n";
        return 0;
    }
    const int status = print_mistakes(reloaded.mistakes);
    std::cout << "The old rules stay in force.\n";
    return status;
}

}  // namespace m2pets
