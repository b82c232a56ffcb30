#include "common/secure_stream.h"

#include <gtest/gtest.h>

#include <vector>

namespace m2pets {
namespace {

using Messages = std::vector<std::string>;
using Side = SecureStream::Side;

constexpr std::size_t kMessageBytesMax = 5000;

// What the stream gives for these bytes: its messages, and then "broken" if it is.
Messages hear(SecureStream& stream, const std::string& bytes) {
    stream.receive(bytes.data(), bytes.size());
    Messages messages;
    std::string message;
    SecureStream::Read read = SecureStream::Read::message;
    while ((read = stream.next(message)) == SecureStream::Read::message) messages.push_back(message);
    if (read == SecureStream::Read::broken) messages.emplace_back("broken");
    return messages;
}

std::string sealed(SecureStream& stream, const std::string& message) {
    std::string frame;
    stream.seal(message, frame);
    return frame;
}

struct Peers {
    explicit Peers(const std::string& listeners_secret = "secret", char listeners_luck = 'l')
        : caller(Side::caller, "secret", greeting('c'), kMessageBytesMax),
          listener(Side::listener, listeners_secret, greeting(listeners_luck), kMessageBytesMax) {
        hear(caller, greeting(listeners_luck));
        hear(listener, greeting('c'));
    }
    static std::string greeting(char luck) { return std::string(SecureStream::kGreetingBytes, luck); }

    SecureStream caller;
    SecureStream listener;
};

TEST(SecureStream, CarriesMessagesBothWaysUnreadably) {
    Peers peers;
    const Messages messages = {"a pet's name", "", std::string(kMessageBytesMax, '\0')};
    std::string frames;
    for (const std::string& message : messages) peers.caller.seal(message, frames);
    EXPECT_EQ(frames.find("name"), std::string::npos);
    EXPECT_EQ(hear(peers.listener, frames), messages);
    EXPECT_EQ(hear(peers.caller, sealed(peers.listener, "answer")), Messages{"answer"});
    EXPECT_NE(sealed(peers.caller, "same"), sealed(peers.caller, "same"));
}

TEST(SecureStream, WaitsForTheRestWhereverTheBytesAreCut) {
    Peers peers;
    const std::string bytes = Peers::greeting('c') + sealed(peers.caller, "hello");
    for (std::size_t cut = 0; cut < bytes.size(); ++cut) {
        SecureStream listener(Side::listener, "secret", Peers::greeting('l'), kMessageBytesMax);
        EXPECT_EQ(hear(listener, bytes.substr(0, cut)), Messages());
        EXPECT_EQ(listener.is_open(), cut >= SecureStream::kGreetingBytes);
        EXPECT_EQ(hear(listener, bytes.substr(cut)), Messages{"hello"});
    }
}

TEST(SecureStream, AnyChangedBitBreaksItForGood) {
    for (std::size_t bit = 0; bit < 8 * (4 + 5 + 16); ++bit) {
        Peers peers;
        const std::string frame = sealed(peers.caller, "hello");
        std::string changed = frame + std::string(2000, 'x');  // enough for a size that grew
        changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ (1 << bit % 8));
        EXPECT_EQ(hear(peers.listener, changed), Messages{"broken"}) << bit;
        EXPECT_EQ(hear(peers.listener, frame), Messages{"broken"});
    }
}

TEST(SecureStream, RefusesReplayedSkippedAndReflectedFrames) {
    Peers replayed, skipped, reflected;
    const std::string first = sealed(replayed.caller, "pay");
    EXPECT_EQ(hear(replayed.listener, first + first), (Messages{"pay", "broken"}));
    EXPECT_EQ(hear(skipped.listener, sealed(replayed.caller, "second")), Messages{"broken"});
    EXPECT_EQ(hear(reflected.caller, first), Messages{"broken"});
    Peers later("secret", 'm');
    EXPECT_EQ(hear(later.listener, first), Messages{"broken"});
}

TEST(SecureStream, RefusesAPeerWithAnotherSecret) {
    Peers peers("Secret");
    EXPECT_EQ(hear(peers.listener, sealed(peers.caller, "hello")), Messages{"broken"});
    EXPECT_EQ(hear(peers.caller, sealed(peers.listener, "hello")), Messages{"broken"});
}

TEST(SecureStream, RefusesAnOversizedFrameByItsSizeAlone) {
    Peers first, later;
    const std::string largest_first(SecureStream::kFirstMessageBytesMax, 'a');
    EXPECT_EQ(hear(first.listener, sealed(first.caller, largest_first + 'a').substr(0, 4)), Messages{"broken"});
    EXPECT_EQ(hear(later.listener, sealed(later.caller, largest_first)), Messages{largest_first});
    const std::string too_large(kMessageBytesMax + 1, 'a');
    EXPECT_EQ(hear(later.listener, sealed(later.caller, too_large).substr(0, 4)), Messages{"broken"});
}

}  // namespace
}  // namespace m2pets
