#include "game/standalone/server/logins.h"

#include <utility>

#include "game/pets/names.h"
#include "game/standalone/results.h"
#include "game/standalone/server/passwords.h"

namespace m2pets {
namespace {

constexpr std::size_t kPasswordBytesMin = 8;
constexpr std::size_t kLoginsUnderWayMax = 4096;
constexpr std::size_t kLoginsOfAnAddressMax = 256;
constexpr std::chrono::seconds kLeaveWait(3);

Result refuse_wrong_login() { return refusal("wrong_login", "The name or the password is wrong."); }

}  // namespace

Logins::Logins(SqlWorker& sql, Saver& saver, Post to_hasher, Post to_game, bool is_throwaway)
    : sql_(sql),
      saver_(saver),
      to_hasher_(std::move(to_hasher)),
      to_game_(std::move(to_game)),
      is_throwaway_(is_throwaway) {}

void Logins::start(const Login& login, const std::string& address, Done done) {
    if (const Result checked = check(login, address); !checked.ok) return done(checked, {});
    ++under_way_;
    ++lines_[address].under_way;
    const auto attempt = std::make_shared<Attempt>(Attempt{login, address, std::move(done), 0, {}});
    sql_.run([this, attempt](Mysql& mysql) -> Task {
        return [this, attempt, account = read_account(mysql, attempt->login.name)] {
            if (account) return verify(attempt, *account);
            if (attempt->login.may_register) return add(attempt);
            finish(attempt, refuse_wrong_login());
        };
    });
}

void Logins::pulse() {
    for (const AttemptPtr& attempt : std::exchange(waiting_, {})) claim(attempt);
}

Result Logins::check(const Login& login, const std::string& address) const {
    if (login.protocol != kWorldProtocol) return refusal("wrong_protocol", "The client and the server do not match.");
    if (!is_plain_text(login.name) || login.name.find(' ') != std::string::npos) {
        return refusal("bad_name", "A name is UTF-8 text without spaces, control characters or markup.");
    }
    if (login.password.size() < kPasswordBytesMin) return refusal("bad_password", "A password has 8 bytes or more.");
    if (!sql_.is_up()) return refuse_storage_away();
    const auto line = lines_.find(address);
    if (under_way_ >= kLoginsUnderWayMax || (line != lines_.end() && line->second.under_way >= kLoginsOfAnAddressMax)) {
        return refusal("busy", "Too many are logging in. Try again in a moment.");
    }
    return success();
}

void Logins::hash_in_turn(const std::string& address, Task hash) {
    std::deque<Task>& hashes = lines_[address].hashes;
    hashes.push_back(std::move(hash));
    if (hashes.size() == 1) hash_next(address);
}

void Logins::hash_next(const std::string& address) {
    to_hasher_([this, address, hash = lines_[address].hashes.front()] {
        hash();
        to_game_([this, address] {
            std::deque<Task>& hashes = lines_[address].hashes;
            hashes.pop_front();
            hashes.empty() ? forget_if_idle(address) : hash_next(address);
        });
    });
}

void Logins::forget_if_idle(const std::string& address) {
    const Line& line = lines_[address];
    if (line.under_way == 0 && line.hashes.empty()) lines_.erase(address);
}

void Logins::add(const AttemptPtr& attempt) {
    hash_in_turn(attempt->address, [this, attempt] {
        sql_.run([this, attempt, hash = hash_password(attempt->login.password, is_throwaway_)](Mysql& mysql) -> Task {
            add_account(mysql, attempt->login, hash, is_throwaway_);
            const Account account = read_account(mysql, attempt->login.name).value();
            // Another hash means that someone registered the name meanwhile.
            if (account.password_hash != hash) return [this, attempt, account] { verify(attempt, account); };
            return [this, attempt, id = account.id] { admit(attempt, id); };
        });
    });
}

void Logins::verify(const AttemptPtr& attempt, const Account& account) {
    hash_in_turn(attempt->address, [this, attempt, account] {
        const bool matches = password_matches(attempt->login.password, account.password_hash);
        to_game_([this, attempt, matches, id = account.id] {
            if (matches) return admit(attempt, id);
            finish(attempt, refuse_wrong_login());
        });
    });
}

void Logins::admit(const AttemptPtr& attempt, CharacterId id) {
    attempt->id = id;
    attempt->give_up_at = Steady::now() + kLeaveWait;
    claim(attempt);
}

void Logins::claim(const AttemptPtr& attempt) {
    saver_.claim(attempt->id, [this, attempt](const std::optional<SavedCharacter>& saved) {
        if (saved) return finish(attempt, success(), *saved);
        if (Steady::now() < attempt->give_up_at) return waiting_.push_back(attempt);
        finish(attempt, refusal("already_online", "That character is online already."));
    });
}

void Logins::finish(const AttemptPtr& attempt, const Result& result, const SavedCharacter& saved) {
    --under_way_;
    --lines_[attempt->address].under_way;
    forget_if_idle(attempt->address);
    attempt->done(result, saved);
}

}  // namespace m2pets
