#include "game/pets/fields.h"

#include "game/pets/orders.h"

namespace m2pets {

std::string field_names() {
    std::string names;
    for (const std::string& name : names_of(Field())) names += (names.empty() ? "" : ", ") + name;
    return names;
}

bool parse_field(Planner& planner, Field field, const std::string& value, std::int64_t low, std::int64_t high,
                 std::int64_t& amount) {
    return (parse_amount(value, high, amount) && amount >= low) ||
           planner.refuse(text::value_out_of_range(name_of(field), low, high));
}

}  // namespace m2pets
