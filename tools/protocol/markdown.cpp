// Writes a schema as the tables of docs/protocol.md.
#include <set>
#include <sstream>

#include "tools/protocol/schema.h"

namespace m2pets::protocol {
namespace {

std::string bound(std::int64_t value) {
    if (value == kInt32Max) return "2³¹-1";
    if (value == kUint32Max) return "2³²-1";
    if (value == kInt64Max) return "2⁶³-1";
    return std::to_string(value);
}

std::string element_type(const Field& field) {
    switch (field.kind) {
        case Kind::integer:
            return bound(field.low) + " to " + bound(field.high);
        case Kind::flag:
            return "flag";
        case Kind::text:
            return "text of up to " + bound(field.high) + " bytes";
        case Kind::bytes:
            return "up to " + bound(field.high) + " bytes";
        case Kind::choice:
        case Kind::record:
            break;
    }
    return field.type_name;
}

std::string fields_cell(const Record& record) {
    std::string cell;
    for (const Field& field : record.fields) {
        cell += (cell.empty() ? "`" : "<br>`") + field.name + "`: ";
        if (field.count_max > 0) cell += "list of up to " + std::to_string(field.count_max) + ", each ";
        cell += element_type(field);
    }
    return cell;
}

std::string numbered(const std::vector<std::string>& words) {
    std::string cell;
    for (std::size_t position = 0; position < words.size(); ++position) {
        cell += (cell.empty() ? "" : ", ") + std::to_string(position) + " `" + words[position] + "`";
    }
    return cell;
}

void write_direction(std::ostream& out, const Schema& schema, const Direction& direction) {
    out << "\n### " << direction.name << "\n\n| Position | Message | Fields |\n|---|---|---|\n";
    for (std::size_t position = 0; position < direction.messages.size(); ++position) {
        for (const Record& record : schema.records) {
            if (record.name != direction.messages[position]) continue;
            out << "| " << position << " | " << record.name << " | " << fields_cell(record) << " |\n";
        }
    }
}

}  // namespace

std::string as_markdown(const Schema& schema) {
    std::ostringstream out;
    std::set<std::string> messages;
    for (const Direction& direction : schema.directions) {
        write_direction(out, schema, direction);
        messages.insert(direction.messages.begin(), direction.messages.end());
    }
    out << "\n### Records and choices\n\n| Name | Fields or values |\n|---|---|\n";
    for (const Record& record : schema.records) {
        if (messages.count(record.name) == 0) out << "| " << record.name << " | " << fields_cell(record) << " |\n";
    }
    for (const Choice& choice : schema.choices)
        out << "| " << choice.name << " | " << numbered(choice.values) << " |\n";
    if (!schema.texts.empty()) out << "\n### Texts\n\n| Key | Arguments |\n|---|---|\n";
    for (const TextSignature& text : schema.texts) {
        out << "| `" << text.key << "` | " << numbered(text.argument_kinds) << " |\n";
    }
    return out.str();
}

}  // namespace m2pets::protocol
