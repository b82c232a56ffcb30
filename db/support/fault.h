// Something about the MySQL server or our tables that stands between m2pets-db and its promises.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "runtime/mysql.h"

namespace m2pets {

// m2pets-db starts with none of these.
enum class Harm {
    hinders,  // a row may be refused or a search fail. A running m2pets-db goes on
    unsafe,   // what is confirmed might not be what is stored. It stops serving
    broken,   // data may be lost already. No backup is made either
};

struct Fault {
    Harm harm = Harm::unsafe;
    std::string cause;
    std::string advice;                   // a sentence, or empty
    std::vector<std::string> statements;  // that cure it
};

using Faults = std::vector<Fault>;

inline bool has_harm(const Faults& faults, Harm least) {
    return std::any_of(faults.begin(), faults.end(), [&](const Fault& fault) { return fault.harm >= least; });
}

inline std::string cure_of(const Fault& fault, const std::string& database) {
    if (fault.statements.empty()) return fault.advice;
    std::string cure =
        fault.advice + (fault.advice.empty() ? "" : " ") + "In MySQL, run: USE " + in_backticks(database);
    for (const std::string& statement : fault.statements) cure += "; " + statement;
    return cure + ";";
}

// Each on a new line, with its cure.
inline std::string lines_of(const Faults& faults, const std::string& database) {
    std::string lines;
    for (const Fault& fault : faults) lines += "\n" + fault.cause + ". " + cure_of(fault, database);
    return lines;
}

}  // namespace m2pets
