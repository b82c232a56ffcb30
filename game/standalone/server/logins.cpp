#include "game/standalone/server/logins.h"

#include <utility>

#include "game/pets/names.h"
#include "game/standalone/results.h"
#include "game/standalone/server/passwords.h"

namespace m2pets {
namespace {

constexpr std::size_t kPasswordBytesMin = 8;
constexpr std::size_t kLoginsUnderWayMax = 256;
constexpr std::chrono::seconds kLeaveWait(3);

Result refuse_wrong_login() { return refusal("wrong_login", "The name or the password is wrong."); }

}  // namespace

Logins::Logins(SqlWorker& sql, Saver& saver, Post to_hasher, Post to_game, bool makes_gms)
    : sql_(sql), saver_(saver), to_hasher_(std::move(to_hasher)), to_game_(std::move(to_game)), makes_gms_(makes_gms) {}

void Logins::start(const Login& login, Done done) {
    if (const Result checked = check(login); !checked.ok) return done(checked, {});
    ++under_way_;
    const auto attempt = std::make_shared<Attempt>(Attempt{login, std::move(done), 0, {}});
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

Result Logins::check(const Login& login) const {
    if (login.protocol != kWorldProtocol) return refusal("wrong_protocol", "The client and the server do not match.");
    if (!is_plain_text(login.name) || login.name.find(' ') != std::string::npos) {
        return refusal("bad_name", "A name is UTF-8 text without spaces, control characters or markup.");
    }
    if (login.password.size() < kPasswordBytesMin) return refusal("bad_password", "A password has 8 bytes or more.");
    if (!sql_.is_up()) return refuse_storage_away();
    if (under_way_ >= kLoginsUnderWayMax) return refusal("busy", "Too many are logging in. Try again in a moment.");
    return success();
}

void Logins::add(const AttemptPtr& attempt) {
    to_hasher_([this, attempt] {
        sql_.run([this, attempt, hash = hash_password(attempt->login.password)](Mysql& mysql) -> Task {
            add_account(mysql, attempt->login, hash, makes_gms_);
            const Account account = read_account(mysql, attempt->login.name).value();
            // Another hash means that someone registered the name meanwhile.
            if (account.password_hash != hash) return [this, attempt, account] { verify(attempt, account); };
            return [this, attempt, id = account.id] { admit(attempt, id); };
        });
    });
}

void Logins::verify(const AttemptPtr& attempt, const Account& account) {
    to_hasher_([this, attempt, account] {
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
    attempt->done(result, saved);
}

}  // namespace m2pets
