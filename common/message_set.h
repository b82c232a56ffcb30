// The messages that one side may send. On the wire a message is its position in the set, then its fields.
#pragma once

#include <string>
#include <type_traits>

#include "common/wire.h"

namespace m2pets {

template <class... Messages>
class MessageSet {
public:
    // Gives the first field that did not fit, or null.
    template <class Message>
    static const char* append(std::string& out, const Message& message) {
        Writer(out).varint(Position<Message, Messages...>::value);
        return append_record(out, message);
    }

    template <class Message>
    static std::string encode(const Message& message) {
        std::string bytes;
        append(bytes, message);
        return bytes;
    }

    // Calls `handler(message)` only for a whole, well-formed message, and says whether it was one.
    template <class Handler>
    static bool dispatch(const std::string& bytes, Handler&& handler) {
        using Decoder = bool (*)(Reader&, Handler&);
        static const Decoder decoders[] = {&decode<Messages, Handler>...};
        Reader reader(bytes);
        const std::uint64_t position = reader.varint();
        return position < sizeof...(Messages) && decoders[position](reader, handler);
    }

private:
    template <class Wanted, class First, class... Rest>
    struct Position : std::integral_constant<unsigned, 1 + Position<Wanted, Rest...>::value> {};
    template <class Wanted, class... Rest>
    struct Position<Wanted, Wanted, Rest...> : std::integral_constant<unsigned, 0> {};

    template <class Message, class Handler>
    static bool decode(Reader& reader, Handler& handler) {
        Message message;
        message.fields(reader);
        if (!reader.read_whole()) return false;
        handler(message);
        return true;
    }
};

}  // namespace m2pets
