// What players are told: a key and typed arguments, which the client turns into its own language.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "common/limits.h"
#include "common/wire.h"

namespace m2pets {

// count, yang, seconds, item (a vnum) and type use `value`. The rest use `text`: `words` is the player's own and is
// shown as plain text; the others are keys that the client translates.
M2PETS_CHOICE(ArgumentKind, count, yang, seconds, item, words, stage, skill, action, book, tamed_skill, status, type)

struct Argument {
    ArgumentKind kind = ArgumentKind::count;
    std::int64_t value = 0;
    std::string text;

    template <class S>
    void fields(S& s) {
        s.choice("kind", kind);
        s.integer("value", value, 0, kInt64Max);
        s.text("text", text, 400);
    }
};

struct Notice {
    std::string key;
    std::vector<Argument> arguments;

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.list("arguments", arguments, 4);
    }
};

template <ArgumentKind Kind>
struct ValueArgument : Argument {
    ValueArgument(std::int64_t given = 0) {  // NOLINT(google-explicit-constructor): the text's signature names the kind
        kind = Kind;
        value = given;
    }
};

template <ArgumentKind Kind>
struct TextArgument : Argument {
    TextArgument(std::string given = std::string()) {  // NOLINT(google-explicit-constructor): as above
        kind = Kind;
        text = std::move(given);
    }
};

// One text's key and signature. Calling it makes the notice, so the compiler checks the arguments.
template <class Signature>
struct Text;

template <class... Arguments>
struct Text<void(Arguments...)> {
    const char* key;

    Notice operator()(const Arguments&... arguments) const { return Notice{key, {arguments...}}; }
    Notice sample() const { return (*this)(Arguments()...); }
};

}  // namespace m2pets
