// From a Login to a claimed character: the account is read or made, the password checked, the character waited for.
#pragma once

#include <memory>
#include <vector>

#include "game/standalone/server/character_rows.h"
#include "game/standalone/server/saver.h"

namespace m2pets {

class Logins {
public:
    // With a good result, the character is held until he is given to `Saver::release`.
    using Done = std::function<void(const Result&, const SavedCharacter&)>;

    Logins(SqlWorker& sql, Saver& saver, Post to_hasher, Post to_game, bool makes_gms);

    void start(const Login& login, Done done);
    void pulse();

private:
    struct Attempt {
        Login login;
        Done done;
        CharacterId id = 0;
        Steady::time_point give_up_at;
    };
    using AttemptPtr = std::shared_ptr<Attempt>;

    Result check(const Login& login) const;
    void add(const AttemptPtr& attempt);
    void verify(const AttemptPtr& attempt, const Account& account);
    void admit(const AttemptPtr& attempt, CharacterId id);
    void claim(const AttemptPtr& attempt);
    void finish(const AttemptPtr& attempt, const Result& result, const SavedCharacter& saved = {});

    SqlWorker& sql_;
    Saver& saver_;
    const Post to_hasher_;
    const Post to_game_;
    const bool makes_gms_;
    std::vector<AttemptPtr> waiting_;
    std::size_t under_way_ = 0;
};

}  // namespace m2pets
