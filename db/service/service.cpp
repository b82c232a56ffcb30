#include "db/service/service.h"

#include <utility>

#include "common/search.h"

namespace m2pets {
namespace {

constexpr std::int64_t kEvictEveryMs = 60000;

bool can_feed(const Rules& rules) {
    const bool by_window = rules.is_switched_on(Action::feed) && rules.is_switched_on(Action::summon);
    return rules.settings.growth_pets && !rules.settings.gm_only && (by_window || rules.is_switched_on(Action::snack));
}

std::optional<Pet> pet_in_box(Cache& cache, const BoxKey& box) {
    const CachedPet* stored = cache.find_pet(box.pet_id);
    if (stored == nullptr || stored->place != Place::boxed) return std::nullopt;
    Pet pet = stored->decode();
    return pet.key == box.key ? std::optional(std::move(pet)) : std::nullopt;
}

}  // namespace

// Anything but a hello needs one before it. A shell command may only ping and reload.
struct Service::Inbox {
    Service& service;
    LinkId link;
    Process* process;
    bool greeted;
    bool in_turn = false;

    void operator()(const Hello& hello) {
        in_turn = !greeted && hello.protocol == kLinkProtocol;
        if (in_turn) service.greet(link, hello);
    }
    void operator()(const Ping& ping) {
        in_turn = greeted;
        if (process != nullptr) service.hear_game(*process, ping.time_ms);
        if (in_turn) service.outbox_.post(link, service.clock_.pong());
    }
    void operator()(const ReloadRules& request) {
        in_turn = greeted;
        if (in_turn) service.reload_rules(link, request);
    }
    void operator()(const Holding& holding) {
        in_turn = process != nullptr && !std::exchange(process->has_claimed, true);
        if (in_turn) process->claimed.insert(holding.characters.begin(), holding.characters.end());
    }
    void operator()(const Save& save) {
        in_turn = process != nullptr;
        if (in_turn) service.save(*process, save);
    }
    void operator()(const Deleted& deleted) {
        in_turn = process != nullptr;
        if (in_turn) service.cache_.add(deleted);
    }
    void operator()(const Errand& errand) {
        in_turn = process != nullptr;
        if (in_turn) service.desk_.take(link, errand);
    }
    void operator()(const TaskDone& done) {
        in_turn = process != nullptr;
        if (in_turn) service.desk_.take(link, done);
    }
    template <class Question>
    void operator()(const Question& question) {
        in_turn = process != nullptr;
        if (in_turn) service.answer(*process, question, true);
    }
};

Service::Service(const Opening& opening, Rulebook& rulebook, Links& links, std::int64_t now_ms)
    : rulebook_(rulebook),
      links_(links),
      outbox_(links),
      cache_(opening.totals),
      clock_(cache_, opening.clock, now_ms),
      journal_(cache_, opening.open_intents, now_ms),
      processes_(now_ms, clock_.life_s()),
      desk_(cache_, clock_, processes_, outbox_, rulebook.current.rules, opening),
      now_ms_(now_ms),
      evicted_at_ms_(now_ms),
      next_former_id_(opening.next_former_id),
      last_pet_id_of_past_seasons_(opening.last_pet_id_of_past_seasons) {
    cache_.set_time(now_ms);
    desk_.tick(now_ms);
}

void Service::link_message(LinkId link, const std::string& message) {
    Process* process = processes_.on_link(link);
    Inbox inbox{*this, link, process, process != nullptr || shells_.count(link) != 0};
    if (GameMessages::dispatch(message, inbox) && inbox.in_turn) return;
    link_closed(link);
    links_.close(link, "it sent a message that is malformed, out of turn or from another version");
}

void Service::link_closed(LinkId link) {
    processes_.leave(link, now_ms_);
    shells_.erase(link);
}

void Service::greet(LinkId link, const Hello& hello) {
    if (hello.process.empty()) {
        shells_.insert(link);
    } else {
        const Process* earlier = processes_.named(hello.process);
        if (earlier != nullptr && earlier->link != 0) {
            links_.close(earlier->link, "another process has connected as " + hello.process);
        }
        hear_game(processes_.join(link, hello), hello.time_ms);
        clock_.catch_up_life(hello.life_s);
    }
    outbox_.post(link, clock_.pong());
    if (!hello.process.empty()) outbox_.post(link, rulebook_.current);
}

void Service::hear_game(Process& process, std::int64_t time_ms) {
    if (is_headless(process.name)) return;
    clock_.hear_game(time_ms);
    process.hear(clock_.life_s());
}

void Service::reload_rules(LinkId link, const ReloadRules& request) {
    const Reloaded reloaded{request.character, rulebook_.reload()};
    if (reloaded.mistakes.empty()) {
        for (const LinkId game : processes_.links()) outbox_.post(game, rulebook_.current);
    }
    outbox_.post(link, reloaded);
}

void Service::save(Process& process, const Save& save) {
    const auto may_write = [&](PetId id) {
        const CachedPet* stored = cache_.find_pet(id);
        return stored != nullptr && process.granted.count(stored->sealed_with()) != 0;
    };
    for (const CharacterSave& changes : save.characters) {
        if (process.granted.count(changes.character) == 0) continue;
        CachedCharacter& character = *cache_.find_character(changes.character);
        for (const Closing& closing : changes.closings) {
            journal_.close(character, closing);
            for (const Pet& pet : closing.pets) {
                if (is_in_transit(pet)) desk_.watch_transit(pet.id);
            }
        }
        for (const Pet& pet : changes.pets) {
            if (!may_write(pet.id)) continue;
            const CachedPet& stored = *cache_.find_pet(pet.id);
            const bool stays_put = pet.place == Place::sealed && pet.owner_id == stored.owner_id;
            if (stays_put && pet.version >= stored.version) cache_.put_pet(pet);
        }
    }
    for (const PetExp& exp : save.exps) {
        if (may_write(exp.pet_id)) cache_.put_exp(exp.pet_id, exp.mob_exp);
    }
    for (const LateExp& late : save.late_exps) cache_.add(late);
    for (const Report& report : save.reports) cache_.add(report);
    outbox_.post(process.link, Saved{save.number});
    for (const CharacterId character : save.releases) release(process, character);
}

bool Service::query_missing(const std::vector<PetId>& pets) {
    bool missing = false;
    for (const PetId id : pets) {
        if (id == 0 || cache_.find_pet(id) != nullptr) continue;
        cache_.query_pet(id);
        missing = true;
    }
    return missing;
}

void Service::answer(Process& process, const Begin& begin, bool may_wait) {
    const Intent& intent = begin.intent;
    std::vector<PetId> pets;
    for (const Pet& pet : intent.pets) pets.push_back(pet.id);
    // He must not pay for a result that MySQL would refuse.
    if (may_wait && store_.may_refuse_rows) cache_.query_trial(intent);
    if (may_wait && (query_missing(pets) || store_.may_refuse_rows)) return park(process, begin);
    if (!may_wait && refused_trials_.count({intent.character, intent.serial}) != 0) {
        return outbox_.post(process.link, Begun{intent.character, intent.serial, false, 0, true});
    }
    const bool holds_him = process.granted.count(intent.character) != 0;
    outbox_.post(process.link, holds_him ? journal_.begin(*cache_.find_character(intent.character), intent, now_ms_)
                                         : Begun{intent.character, intent.serial, false, 0});
}

void Service::answer(Process& process, const Peek& peek, bool may_wait) {
    std::vector<PetId> pets;
    for (const BoxKey& box : peek.boxes) pets.push_back(box.pet_id);
    if (may_wait) {
        for (const OldItem& item : peek.old_items) {
            cache_.query_old_id(item.id);
            cache_.query_old_id(item.sockets[2]);
        }
        if (query_missing(pets) || !peek.old_items.empty()) return park(process, peek);
    }
    Peeked peeked;
    peeked.character = peek.character;
    peeked.number = peek.number;
    for (const BoxKey& box : peek.boxes) {
        const std::optional<Pet> pet = pet_in_box(cache_, box);
        if (pet && find_by(peeked.pets, &Pet::id, box.pet_id) == nullptr) {
            peeked.pets.push_back(*pet);
        } else if (peek.in_his_bag) {
            judge_inert_item(box, peeked);
        }
    }
    find_awaiting_pets(peek, peeked);
    outbox_.post(process.link, peeked);
}

// Only a key that the pet remembers is void for certain. Any other may be a copy's, or newer than a restore.
void Service::judge_inert_item(const BoxKey& item, Peeked& peeked) {
    const CachedPet* stored = cache_.find_pet(item.pet_id);
    if (stored == nullptr && item.pet_id <= last_pet_id_of_past_seasons_) return;  // kept, in case the season is undone
    const Pet pet = stored != nullptr ? stored->decode() : Pet();
    // Left behind by an earlier character with his id.
    if (is_former(pet.owner_id) && (pet.place != Place::boxed || item.key != pet.key)) {
        return peeked.voided.push_back(item);
    }
    const bool is_void = item.key != pet.key && std::count(pet.void_keys.begin(), pet.void_keys.end(), item.key) != 0;
    if (is_void) peeked.voided.push_back(item);
    if (!is_void && journal_.is_reserved(item.pet_id)) return;  // the open intent may be about to give it this key
    // He may have paid for a box that was then reissued to someone else.
    if (is_void && pet.owner_id == peeked.character) return;
    cache_.add(report_of(peeked.character, Trouble::inert_item, 0, item.pet_id));
}

void Service::find_awaiting_pets(const Peek& peek, Peeked& peeked) {
    for (const OldItem& item : peek.old_items) {
        const AwaitedSeal* seal = find_where(awaited_seals_, [&](const AwaitedSeal& one) { return fits(one, item); });
        if (const auto pet = seal != nullptr ? pet_in_box(cache_, {seal->pet_id, seal->key}) : std::nullopt) {
            peeked.found.push_back({item, seal->by_item_id, *pet});
        } else {
            cache_.add(report_of(peek.character, Trouble::inert_item, 0, seal != nullptr ? seal->pet_id : 0));
        }
    }
}

void Service::tick(std::int64_t now_ms, std::int64_t date_s) {
    clock_.tick(now_ms, date_s, can_feed(rulebook_.current.rules));
    now_ms_ = now_ms;
    cache_.set_time(now_ms);
    serve_waiters(waiters_.begin(), waiters_.end());
    desk_.tick(now_ms);
    const std::vector<LinkId> games = processes_.links();
    if (games.empty()) return;
    for (const CharacterId id : journal_.take_overdue(now_ms)) {
        const CachedCharacter* character = cache_.find_character(id);
        if (character != nullptr && processes_.still_holds(character->row, 0, now_ms)) continue;
        outbox_.post(games[adoptions_++ % games.size()], Adopt{id});
    }
}

std::optional<Batch> Service::take_batch() {
    if (batch_under_way_) return std::nullopt;
    if (cache_.has_writes()) {
        clock_.store();  // so that no stored pet is ahead of the stored clock
    } else {
        outbox_.send_all();
    }
    std::optional<Batch> batch;
    if (cache_.has_work()) {
        batch = cache_.take_batch();
        batch_under_way_ = true;
        outbox_.batch_started();
        parked_for_this_batch_ = std::exchange(parked_, {});
    }
    if (now_ms_ - evicted_at_ms_ >= kEvictEveryMs && !store_.has_kept_rows) {
        evicted_at_ms_ = now_ms_;
        cache_.evict_idle();
    }
    return batch;
}

void Service::batch_done(BatchResult result) {
    batch_under_way_ = false;
    outbox_.batch_done();
    awaited_seals_ = std::move(result.awaited_seals);
    refused_trials_ = std::move(result.refused_trials);
    const std::vector<MovedPet> moved_pets = result.moved_pets;
    cache_.take_result(std::move(result));
    for (const MovedPet& moved : moved_pets) {
        if (moved.is_in_transit && !is_former(moved.owner_id)) desk_.watch_transit(moved.id);
    }
    for (const Parked& parked : std::exchange(parked_for_this_batch_, {})) {
        Process* process = processes_.on_link(parked.link);
        if (process == nullptr) continue;
        std::visit([&](const auto& message) { answer(*process, message, false); }, parked.message);
    }
}

}  // namespace m2pets
