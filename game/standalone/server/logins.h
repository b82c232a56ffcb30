// From a Login to a claimed character: the account is read or made, the password checked, the character waited for.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "game/standalone/server/character_rows.h"
#include "game/standalone/server/saver.h"

namespace m2pets {

class Logins {
public:
    // With a good result, the character is held until he is given to `Saver::release`.
    using Done = std::function<void(const Result&, const SavedCharacter&)>;

    Logins(SqlWorker& sql, Saver& saver, Post to_hasher, Post to_game, bool is_throwaway);

    void start(const Login& login, const std::string& address, Done done);
    void pulse();

private:
    struct Attempt {
        Login login;
        std::string address;
        Done done;
        CharacterId id = 0;
        Steady::time_point give_up_at;
    };
    using AttemptPtr = std::shared_ptr<Attempt>;

    // Addresses take turns at the hasher, so a flood of logins delays another address's by one hash.
    struct Line {
        std::size_t under_way = 0;
        std::deque<Task> hashes;  // the first is with the hasher
    };

    Result check(const Login& login, const std::string& address) const;
    void hash_in_turn(const std::string& address, Task hash);
    void hash_next(const std::string& address);
    void forget_if_idle(const std::string& address);
    void add(const AttemptPtr& attempt);
    void verify(const AttemptPtr& attempt, const Account& account);
    void admit(const AttemptPtr& attempt, CharacterId id);
    void claim(const AttemptPtr& attempt);
    void finish(const AttemptPtr& attempt, const Result& result, const SavedCharacter& saved = {});

    SqlWorker& sql_;
    Saver& saver_;
    const Post to_hasher_;
    const Post to_game_;
    const bool is_throwaway_;
    std::vector<AttemptPtr> waiting_;
    std::map<std::string, Line> lines_;
    std::size_t under_way_ = 0;
};

}  // namespace m2pets
