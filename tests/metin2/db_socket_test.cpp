// The link's socket against a listener on loopback.
#include "game/metin2/db_socket.h"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <unistd.h>

#include <array>
#include <fstream>

#include "tests/metin2/scratch_folder.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Link : public testing::Test {
protected:
    Link() {
        sockaddr_in address = {};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof address;
        EXPECT_EQ(bind(listener, reinterpret_cast<sockaddr*>(&address), size), 0);
        getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size);
        config.db_port = ntohs(address.sin_port);
        config.key_file = folder.path / "link.key";
        const auto note = [this](const std::string& event) { events.push_back(event); };
        link = std::make_unique<DbSocket>(config, DbSocket::Handlers{[note] { note("opened"); }, note, note});
    }
    ~Link() override {
        close(peer);
        close(listener);
    }

    void write_key() const { std::ofstream(config.key_file) << std::string(64, '6') << "\n"; }

    // The link's clock stands still meanwhile.
    std::string next_event() {
        for (int polls = 0; events.empty() && polls < 10000; ++polls, usleep(1000)) link->poll(now_ms);
        return events.empty() ? "nothing" : std::exchange(events, {}).front();
    }

    void answer_with(const std::string& secret) {
        write_key();
        listen(listener, 1);
        link->poll(now_ms += 1000);
        close(peer);
        peer = accept(listener, nullptr, nullptr);
        const std::string greeting(SecureStream::kGreetingBytes, 'g');
        stream = std::make_unique<SecureStream>(SecureStream::Side::listener, secret, greeting, 1U << 24U);
        ::send(peer, greeting.data(), greeting.size(), 0);
        ASSERT_EQ(next_event(), "opened");
    }

    std::string peer_reads() {
        std::string message;
        std::array<char, 65536> bytes = {};
        while (stream->next(message) == SecureStream::Read::incomplete) {
            link->poll(now_ms);
            const ssize_t size = recv(peer, bytes.data(), bytes.size(), MSG_DONTWAIT);
            if (size == 0) break;
            if (size > 0) stream->receive(bytes.data(), static_cast<std::size_t>(size));
        }
        return message;
    }

    void peer_sends(const std::string& message) const {
        std::string frame;
        stream->seal(message, frame);
        ::send(peer, frame.data(), frame.size(), 0);
    }

    const std::string key = std::string(32, '\x66');
    ScratchFolder folder;
    CoreConfig config;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    int peer = -1;
    std::unique_ptr<SecureStream> stream;
    std::unique_ptr<DbSocket> link;
    std::vector<std::string> events;
    std::int64_t now_ms = 0;
};

TEST_F(Link, SaysWhyItIsDownAndComesUpByItself) {
    EXPECT_THAT(next_event(), HasSubstr("cannot read a key"));
    write_key();
    now_ms += 1000;
    EXPECT_THAT(next_event(), HasSubstr("refused"));
    link->send("lost");
    answer_with(key);
    link->send("hello");
    EXPECT_EQ(peer_reads(), "hello");
    peer_sends("pong");
    EXPECT_EQ(next_event(), "pong");
    shutdown(peer, SHUT_RDWR);
    EXPECT_THAT(next_event(), HasSubstr("closed"));
    answer_with(key);
    link->drop();
    EXPECT_THAT(next_event(), HasSubstr("given up"));
}

TEST_F(Link, AMessageLargerThanTheSocketsBufferMakesNobodyWait) {
    answer_with(key);
    const std::string large(12U << 20U, 'x');
    link->send("hello");
    link->send(large);
    link->poll(now_ms);
    EXPECT_EQ(peer_reads(), "hello");
    EXPECT_TRUE(peer_reads() == large);
}

TEST_F(Link, APeerWithAnotherKeyIsNotHeard) {
    answer_with(std::string(32, 'x'));
    link->send("hello");
    peer_reads();
    peer_sends("pong");
    EXPECT_THAT(next_event(), HasSubstr("does not have the key"));
}

TEST_F(Link, ASilentListenerIsGivenUp) {
    write_key();
    listen(listener, 1);
    link->poll(0);
    link->poll(1499);
    link->poll(1500);
    EXPECT_THAT(events, ElementsAre("it does not answer"));
}

TEST_F(Link, EachAddressIsTriedInTurn) {
    config.db_address = "127.0.0.2, 127.0.0.1:" + std::to_string(config.db_port);
    const auto note = [this](const std::string& event) { events.push_back(event); };
    link = std::make_unique<DbSocket>(config, DbSocket::Handlers{[note] { note("opened"); }, note, note});
    write_key();
    for (int round = 0; round < 2; ++round) {
        now_ms += 1000;
        EXPECT_THAT(next_event(), HasSubstr("127.0.0.2:" + std::to_string(config.db_port) + ": Connection refused"));
        answer_with(key);
        link->drop();
        EXPECT_THAT(next_event(), HasSubstr("given up"));
    }
}

TEST(Endpoints, TakeAPortOrTheDefaultOne) {
    EXPECT_EQ(parse_endpoint("db.example", 7).text(), "db.example:7");
    EXPECT_EQ(parse_endpoint("10.0.0.1:65535", 7).text(), "10.0.0.1:65535");
    EXPECT_EQ(parse_endpoint("::1", 7).text(), "[::1]:7");
    EXPECT_EQ(parse_endpoint("[::1]", 7).text(), "[::1]:7");
    EXPECT_EQ(parse_endpoint("[::1]:8", 7).text(), "[::1]:8");
    for (const char* bad : {"", ":", ":8", "a:", "a:0", "a:65536", "a:x", "a:99999999999", "a b", "a,b", "[::1"}) {
        EXPECT_THROW(parse_endpoint(bad, 7), std::runtime_error) << bad;
    }
}

TEST_F(Link, AHostNameIsRefusedRatherThanLookedUp) {
    config.db_address = "localhost";
    EXPECT_THROW(DbSocket(config, {}), std::runtime_error);
}

}  // namespace
}  // namespace m2pets
