// The db process's logic, with no socket, thread or clock of its own.
//
// A Service lives as long as its store works. After any failure of the store, close every link and make a new one.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <variant>

#include "db/service/cache.h"
#include "db/service/desk.h"
#include "db/service/journal.h"
#include "db/service/outbox.h"
#include "db/service/processes.h"
#include "db/service/server_clock.h"

namespace m2pets {

// Whoever runs the links closes one that is silent for this long. A game process pings every second.
constexpr std::int64_t kLinkSilenceMaxMs = 15000;

// The rules in force. They outlive a Service.
struct Rulebook {
    RulesUpdate current;
    // Replaces `current` and gives nothing, or leaves it and gives the mistakes.
    std::function<std::vector<std::string>()> reload;
};

class Service {
public:
    Service(const Opening& opening, Rulebook& rulebook, Links& links, std::int64_t now_ms);

    void link_message(LinkId link, const std::string& message);
    void link_closed(LinkId link);
    // About ten times a second, on a clock that does not jump. The Unix time `date_s` moves nothing.
    void tick(std::int64_t now_ms, std::int64_t date_s);

    // Call after each of the others. One batch at a time; all that arrives meanwhile shares the next commit.
    std::optional<Batch> take_batch();
    void batch_done(BatchResult result);
    void set_store_state(const StoreState& state) { store_ = state; }
    const ServerClock& clock() const { return clock_; }
    bool is_idle() const { return !batch_under_way_ && !cache_.has_work(); }

    // Likewise, but any number at a time, and in any order.
    std::optional<Lookup> take_lookup() { return desk_.take_lookup(); }
    void lookup_done(Findings findings) { desk_.lookup_done(std::move(findings)); }

private:
    struct Parked {
        LinkId link;
        std::variant<Acquire, Begin, Peek> message;
    };
    struct Waiter {
        LinkId link;
        Acquire acquire;
        std::int64_t since_ms;
    };
    struct Inbox;

    void greet(LinkId link, const Hello& hello);
    void hear_game(Process& process, std::int64_t time_ms);
    void reload_rules(LinkId link, const ReloadRules& request);
    void save(Process& process, const Save& save);
    void release(Process& process, CharacterId character);

    // Each answers from the cache. If `may_wait`, it queries what is missing there and parks the message.
    void answer(Process& process, const Acquire& acquire, bool may_wait);
    void answer(Process& process, const Begin& begin, bool may_wait);
    void answer(Process& process, const Peek& peek, bool may_wait);
    void judge_inert_item(const BoxKey& item, Peeked& peeked);
    void find_awaiting_pets(const Peek& peek, Peeked& peeked);
    template <class Message>
    void park(const Process& process, const Message& message) {
        Parked& parked = parked_.emplace_back();
        parked.link = process.link;
        parked.message.emplace<Message>(message);
    }
    bool query_missing(const std::vector<PetId>& pets);

    bool try_to_grant(Process& process, const Acquire& acquire, std::int64_t since_ms);
    void grant(Process& process, CachedCharacter& character, const Acquire& acquire);
    // Whether what is stored under the id is that of the character who asks. If so, his login is noted.
    bool admit(CachedCharacter& character, const Acquire& acquire);
    void void_inherited_boxes(const Acquire& acquire);
    void hand_over(CachedCharacter& character, const Acquire& acquire);
    void serve_waiters(std::multimap<CharacterId, Waiter>::iterator first,
                       std::multimap<CharacterId, Waiter>::iterator last);

    Rulebook& rulebook_;
    Links& links_;
    Outbox outbox_;
    Cache cache_;
    ServerClock clock_;
    Journal journal_;
    Processes processes_;
    Desk desk_;
    std::unordered_set<LinkId> shells_;
    std::vector<Parked> parked_;
    std::vector<Parked> parked_for_this_batch_;
    std::vector<AwaitedSeal> awaited_seals_;                          // that the last batch read
    std::set<std::pair<CharacterId, std::uint32_t>> refused_trials_;  // likewise
    StoreState store_;
    std::multimap<CharacterId, Waiter> waiters_;
    bool batch_under_way_ = false;
    std::int64_t now_ms_;
    std::int64_t evicted_at_ms_;
    std::size_t adoptions_ = 0;
    CharacterId next_former_id_;
    PetId last_pet_id_of_past_seasons_;
};

}  // namespace m2pets
