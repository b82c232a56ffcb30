#include "game/standalone/server/character_rows.h"

#include <algorithm>
#include <stdexcept>

#include "runtime/mysql.h"

namespace m2pets {
namespace {

// Lock names are shared by all of a server's databases, and have 64 characters at most.
std::string lock_of(const std::string& channel_sql) {
    return "CONCAT(LEFT(DATABASE(), 48), '.channel-', " + channel_sql + ")";
}

Marks marks_in(sql::ResultSet& row) {
    return {row.getUInt("mark_begun"), row.getUInt("mark_paid"), row.getUInt("mark_seen"), row.getUInt("mark_stamp")};
}

// Of the random salt that a password's hash starts with.
std::uint32_t bits_of_salt(const std::string& password_hash) {
    std::uint32_t bits = 0;
    for (const char byte : password_hash.substr(0, 4)) bits = bits << 8U | static_cast<unsigned char>(byte);
    return bits;
}

SavedCharacter character_in(sql::ResultSet& row) {
    SavedCharacter saved;
    saved.id = row.getUInt("id");
    saved.name = row.getString("name");
    saved.job = static_cast<Job>(row.getUInt("job") % names_of(Job()).size());
    saved.is_gm = row.getInt("is_gm") != 0;
    saved.level = static_cast<std::uint16_t>(std::clamp<std::int64_t>(row.getInt("level"), 1, kCharacterLevelMax));
    saved.exp = row.getInt64("exp");
    saved.gold = row.getInt64("gold");
    saved.hp = row.getInt64("hp");
    saved.sp = row.getInt64("sp");
    saved.position = {row.getUInt("map_index"), row.getInt("x"), row.getInt("y")};
    saved.marks = marks_in(row);
    saved.identity = {row.getUInt("tag"), bits_of_salt(row.getString("password_hash")), saved.name};
    return saved;
}

Belongings read_belongings(Mysql& mysql, CharacterId id) {
    Belongings belongings;
    mysql.query("SELECT * FROM world_items WHERE owner_id = ?", {id}, [&](sql::ResultSet& row) {
        belongings.bag.place({row.getUInt("vnum"),
                              row.getUInt("count"),
                              {row.getUInt("socket0"), row.getUInt("socket1"), row.getUInt("socket2")},
                              static_cast<std::uint16_t>(row.getUInt("cell"))});
    });
    mysql.query("SELECT name, value FROM world_quest_flags WHERE owner_id = ?", {id},
                [&](sql::ResultSet& row) { belongings.quest_flags[row.getString("name")] = row.getInt("value"); });
    return belongings;
}

void write_belongings(Mysql& mysql, CharacterId id, const Belongings& belongings) {
    SqlValues items;
    for (const Stack& stack : belongings.bag.stacks()) {
        items.insert(items.end(),
                     {id, stack.cell, stack.vnum, stack.count, stack.sockets[0], stack.sockets[1], stack.sockets[2]});
    }
    mysql.execute("DELETE FROM world_items WHERE owner_id = ?", {id});
    mysql.execute_rows("INSERT INTO world_items (owner_id, cell, vnum, count, socket0, socket1, socket2) VALUES",
                       "(?, ?, ?, ?, ?, ?, ?)", "", items);

    SqlValues flags;
    for (const auto& [name, value] : belongings.quest_flags) flags.insert(flags.end(), {id, name, value});
    mysql.execute("DELETE FROM world_quest_flags WHERE owner_id = ?", {id});
    mysql.execute_rows("INSERT INTO world_quest_flags (owner_id, name, value) VALUES", "(?, ?, ?)", "", flags);
}

void write_character(Mysql& mysql, const SavedCharacter& saved) {
    const Marks& marks = saved.marks;
    mysql.execute(
        "UPDATE world_characters SET level = ?, exp = ?, gold = ?, hp = ?, sp = ?, map_index = ?, x = ?, y = ?, "
        "mark_begun = ?, mark_paid = ?, mark_seen = ?, mark_stamp = ? WHERE id = ?",
        {saved.level, saved.exp, saved.gold, saved.hp, saved.sp, saved.position.map_index, saved.position.x,
         saved.position.y, marks.begun, marks.paid, marks.seen, marks.stamp, saved.id});
    if (saved.belongings) write_belongings(mysql, saved.id, *saved.belongings);
}

}  // namespace

std::optional<Account> read_account(Mysql& mysql, const std::string& name) {
    std::optional<Account> account;
    mysql.query("SELECT id, password_hash FROM world_characters WHERE name = ?", {name}, [&](sql::ResultSet& row) {
        account = Account{row.getUInt("id"), row.getString("password_hash")};
    });
    return account;
}

void add_account(Mysql& mysql, const Login& login, const std::string& password_hash, bool is_gm) {
    const std::int64_t birth_tag = 2 + bits_of_salt(password_hash) % (kInt32Max / 2) * 2;
    mysql.execute(
        "INSERT INTO world_characters (name, password_hash, is_gm, job, map_index, x, y, tag) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON DUPLICATE KEY UPDATE id = id",
        {login.name, password_hash, is_gm ? 1 : 0, static_cast<int>(login.job), kStart.map_index, kStart.x, kStart.y,
         birth_tag});
}

void grant_gm(Mysql& mysql, CharacterId id) {
    mysql.execute("UPDATE world_characters SET is_gm = TRUE WHERE id = ?", {id});
}

void announce_channel(Mysql& mysql, std::uint16_t channel) {
    mysql.run("SET SESSION wait_timeout = 30");  // so that a cut-off connection lets go of the lock
    mysql.run("SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED");  // no gap locks for channels to deadlock on
    bool locked = false;
    mysql.query("SELECT GET_LOCK(" + lock_of(std::to_string(channel)) + ", 1)", {},
                [&](sql::ResultSet& row) { locked = row.getInt(1) == 1; });
    if (!locked) throw std::runtime_error("another process is connected to this database as the same channel");
}

std::optional<SavedCharacter> claim_character(Mysql& mysql, std::uint16_t channel, CharacterId id, bool from_the_dead) {
    mysql.execute("UPDATE world_characters SET holder = ? WHERE id = ? AND (holder = 0 OR (? AND IS_FREE_LOCK(" +
                      lock_of("holder") + ")))",
                  {channel, id, from_the_dead ? 1 : 0});
    std::optional<SavedCharacter> saved;
    mysql.query("SELECT * FROM world_characters WHERE id = ? AND holder = ?", {id, channel},
                [&](sql::ResultSet& row) { saved = character_in(row); });
    if (saved) saved->belongings = read_belongings(mysql, id);
    return saved;
}

void release_character(Mysql& mysql, std::uint16_t channel, CharacterId id) {
    mysql.execute("UPDATE world_characters SET holder = 0 WHERE id = ? AND holder = ?", {id, channel});
}

void release_all_characters(Mysql& mysql, std::uint16_t channel) {
    mysql.execute("UPDATE world_characters SET holder = 0 WHERE holder = ?", {channel});
}

bool save_characters(Mysql& mysql, std::uint16_t channel, const std::vector<SavedCharacter>& saves) {
    if (saves.empty()) return true;
    mysql.run("START TRANSACTION");
    for (const SavedCharacter& saved : saves) {
        // A row that an operator has deleted is nobody's, and must not cost the others their save.
        std::optional<std::uint32_t> holder;
        mysql.query("SELECT holder FROM world_characters WHERE id = ? FOR UPDATE", {saved.id},
                    [&](sql::ResultSet& row) { holder = row.getUInt(1); });
        if (holder && *holder != channel) {
            mysql.run("ROLLBACK");
            return false;
        }
        if (holder) write_character(mysql, saved);
    }
    mysql.run("COMMIT");
    return true;
}

Marks read_marks(Mysql& mysql, CharacterId id) {
    Marks marks;
    mysql.query("SELECT * FROM world_characters WHERE id = ?", {id},
                [&](sql::ResultSet& row) { marks = marks_in(row); });
    return marks;
}

}  // namespace m2pets
