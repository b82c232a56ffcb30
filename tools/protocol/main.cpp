// m2pets-protocol pets|world python|markdown: prints one protocol's tables. tools/generate.py puts them in place.
#include <iostream>

#include "common/client_messages.h"
#include "common/texts.h"
#include "game/standalone/world_messages.h"
#include "tools/protocol/schema.h"

namespace m2pets::protocol {
namespace {

void add_text(Schema& schema, const Notice& sample) {
    TextSignature signature{sample.key, {}};
    for (const Argument& argument : sample.arguments) signature.argument_kinds.push_back(name_of(argument.kind));
    schema.texts.push_back(signature);
}

Schema pet_schema() {
    Schema schema;
    Describer::add_direction(schema, "ClientMessages", ClientMessages());
    Describer::add_direction(schema, "ServerMessages", ServerMessages());
#define M2PETS_DESCRIBE_TEXT(key, signature) add_text(schema, text::key.sample());
    M2PETS_TEXTS(M2PETS_DESCRIBE_TEXT)
#undef M2PETS_DESCRIBE_TEXT
    return schema;
}

Schema world_schema() {
    Schema schema;
    Describer::add_direction(schema, "WorldClientMessages", WorldClientMessages());
    Describer::add_direction(schema, "WorldServerMessages", WorldServerMessages());
    return schema;
}

}  // namespace
}  // namespace m2pets::protocol

int main(int argc, char** argv) {
    using namespace m2pets::protocol;
    const std::string which = argc == 3 ? argv[1] : "";
    const std::string format = argc == 3 ? argv[2] : "";
    if ((which != "pets" && which != "world") || (format != "python" && format != "markdown")) {
        std::cerr << "usage: m2pets-protocol pets|world python|markdown\n";
        return 2;
    }
    const Schema schema = which == "pets" ? pet_schema() : world_schema();
    std::cout << (format == "python" ? as_python(schema) : as_markdown(schema));
}
