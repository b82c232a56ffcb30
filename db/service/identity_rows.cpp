#include "db/service/identity_rows.h"

#include "common/search.h"

namespace m2pets {

const IdentityRow* recognise(const std::vector<IdentityRow>& rows, const Acquire& login) {
    const Identity& identity = login.identity;
    const IdentityRow* found =
        find_where(rows, [&](const IdentityRow& row) { return row.identity.tag == identity.tag; });
    if (found != nullptr || is_birth_tag(identity.tag)) return found;

    // He has played, yet had no tag. Most likely his row is from a dump that is older than tags.
    const auto is_on_his_account = [&](const IdentityRow& row) {
        return row.identity.tag != 0 && row.identity.account == identity.account;
    };
    found = find_where(
        rows, [&](const IdentityRow& row) { return is_on_his_account(row) && !is_birth_tag(row.identity.tag); });
    if (found != nullptr) return found;

    // Or he is the one who had the id before tags, unless somebody else has turned out to be.
    const IdentityRow* untagged = find_where(rows, [&](const IdentityRow& row) {
        const auto is_same_character = [&](const IdentityRow& other) { return other.former_id == row.former_id; };
        return row.identity.tag == 0 && std::count_if(rows.begin(), rows.end(), is_same_character) == 1;
    });
    const bool has_stamp = login.from_serial != 0;
    if (untagged != nullptr && has_stamp) return untagged;

    // Or a tool has emptied his skills, with the stamp and the tag. Of several such characters, he is the latest.
    for (const IdentityRow& row : rows) {
        if (!is_on_his_account(row) || row.identity.name != identity.name) continue;
        if (row.former_id == 0) return &row;
        if (found == nullptr || row.former_id > found->former_id) found = &row;
    }
    return found != nullptr ? found : untagged;
}

void change_character(Intent& intent, CharacterId character) {
    intent.character = character;
    for (Pet& pet : intent.pets) pet.owner_id = character;
}

}  // namespace m2pets
