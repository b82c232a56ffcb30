// Writes a schema as tables for client_patch/m2pets_codec.py.
#include <sstream>
#include <utility>

#include "tools/protocol/schema.h"

namespace m2pets::protocol {
namespace {

std::string quoted(const std::string& word) { return '"' + word + '"'; }

std::string element_class(const Field& field) {
    const std::string initial = field.initial != 0 ? ", " + std::to_string(field.initial) : "";
    switch (field.kind) {
        case Kind::integer:
            return "codec.Integer(" + std::to_string(field.low) + ", " + std::to_string(field.high) + initial + ")";
        case Kind::flag:
            return field.initial != 0 ? "codec.Flag(True)" : "codec.Flag()";
        case Kind::choice:
            return "codec.Choice(" + field.type_name + initial + ")";
        case Kind::text:
            return "codec.Text(" + std::to_string(field.high) + ")";
        case Kind::bytes:
            return "codec.Bytes(" + std::to_string(field.high) + ")";
        case Kind::record:
            break;
    }
    return field.type_name;
}

std::string field_type(const Field& field) {
    if (field.count_max == 0) return element_class(field);
    return "codec.Repeated(" + element_class(field) + ", " + std::to_string(field.count_max) + ")";
}

void write_texts(std::ostream& out, const std::vector<TextSignature>& texts) {
    out << "\n# The kinds of each text's arguments\nTEXTS = {\n";
    for (const TextSignature& text : texts) {
        out << "    " << quoted(text.key) << ": [";
        const char* separator = "";
        for (const std::string& kind : text.argument_kinds) out << std::exchange(separator, ", ") << quoted(kind);
        out << "],\n";
    }
    out << "}\n";
}

}  // namespace

std::string as_python(const Schema& schema) {
    std::ostringstream out;
    out << "# Written by `make generate` from the C++ message definitions. Do not edit.\n"
        << "import m2pets_codec as codec\n";
    for (const Choice& choice : schema.choices) {
        out << '\n' << choice.name << " = [\n";
        for (const std::string& value : choice.values) out << "    " << quoted(value) << ",\n";
        out << "]\n";
    }
    for (const Record& record : schema.records) {
        out << '\n' << record.name << " = codec.Record(" << quoted(record.name) << ", [\n";
        for (const Field& field : record.fields) {
            out << "    (" << quoted(field.name) << ", " << field_type(field) << "),\n";
        }
        out << "])\n";
    }
    for (const Direction& direction : schema.directions) {
        out << '\n' << direction.name << " = codec.MessageSet([\n";
        for (const std::string& message : direction.messages) out << "    " << message << ",\n";
        out << "])\n";
    }
    if (!schema.texts.empty()) write_texts(out, schema.texts);
    return out.str();
}

}  // namespace m2pets::protocol
