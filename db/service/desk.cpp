#include "db/service/desk.h"

#include "common/texts.h"

namespace m2pets {
namespace {

constexpr std::size_t kTicketsMax = 100;
constexpr std::int64_t kOverdueAfterMs = 30000;
constexpr std::int64_t kReturnAfterMs = 5000;
constexpr std::int64_t kReturnAgainAfterMs = 30000;

}  // namespace

Desk::Desk(Cache& cache, ServerClock& clock, Processes& processes, Outbox& outbox, const Rules& rules,
           const Opening& opening)
    : cache_(cache), clock_(clock), processes_(processes), outbox_(outbox), rules_(rules) {
    for (const PetId pet : opening.pets_in_transit) watch_transit(pet);
}

Desk::Tickets::iterator Desk::add_ticket(LinkId asker, const Errand& errand) {
    const auto entry = tickets_.try_emplace(++last_ticket_).first;
    entry->second.asker = asker;
    entry->second.task.ticket = last_ticket_;
    entry->second.task.errand = errand;
    return entry;
}

void Desk::take(LinkId asker, const Errand& errand) {
    const auto entry = add_ticket(asker, errand);
    if (tickets_.size() > kTicketsMax) return finish(entry, text::too_many_requests());
    if (errand.chore == Chore::give_life) return finish(entry, give_life(errand, entry->second.answer.life_given_s));
    lookups_.push_back({last_ticket_, errand});
}

Notice Desk::give_life(const Errand& errand, std::int64_t& given_s) {
    if (errand.downtime.length_s() <= 0) return text::bad_request();
    // Otherwise no life ran while nobody could play.
    if (rules_.settings.life_runs != LifeRuns::always) return Notice();
    const std::optional<std::int64_t> given = clock_.give_life(errand.downtime, errand.author);
    given_s = given.value_or(0);
    return given ? Notice() : text::value_out_of_range(std::string("downtimes"), 0, kDowntimesMax);
}

void Desk::watch_transit(PetId pet) { return_at_ms_[pet] = now_ms_ + kReturnAfterMs; }

// A move that went through is found out by the lookup, which ends the watch.
void Desk::return_pets_in_transit() {
    if (return_at_ms_.empty()) return;
    const std::vector<LinkId> games = processes_.links();
    for (auto& [pet, at_ms] : return_at_ms_) {
        if (games.empty() || tickets_.size() >= kTicketsMax / 2) return;
        const auto is_about_it = [id = pet](const auto& entry) { return entry.second.task.errand.pet_id == id; };
        if (now_ms_ < at_ms || std::any_of(tickets_.begin(), tickets_.end(), is_about_it)) continue;
        at_ms = now_ms_ + kReturnAgainAfterMs;
        Errand errand;
        errand.chore = Chore::bring_back;
        errand.pet_id = pet;
        add_ticket(games.front(), errand)->second.is_a_return = true;
        lookups_.push_back({last_ticket_, errand});
    }
}

std::optional<Lookup> Desk::take_lookup() {
    if (lookups_.empty()) return std::nullopt;
    Lookup lookup = std::move(lookups_.front());
    lookups_.pop_front();
    return lookup;
}

void Desk::lookup_done(Findings findings) {
    const auto entry = tickets_.find(findings.ticket);
    if (entry == tickets_.end()) return;
    Ticket& ticket = entry->second;
    ticket.answer = std::move(findings.answer);
    ticket.receiver = findings.character;
    for (Pet& pet : ticket.answer.pets) {
        if (const CachedPet* newer = cache_.find_pet(pet.id)) pet = newer->decode();
    }
    if (ticket.is_a_return && ticket.answer.refusal.key != text::lookup_failed(std::string()).key &&
        (ticket.answer.pets.empty() || !is_in_transit(ticket.answer.pets.front()) || !ticket.answer.deleted.empty())) {
        return_at_ms_.erase(ticket.task.errand.pet_id);
        return finish(entry, Notice());
    }
    const bool was_looked_up = ticket.answer.refusal.key != text::lookup_failed(std::string()).key;
    if (ticket.task.errand.is_damaged && was_looked_up) return mend(entry);
    if (!ticket.answer.refusal.key.empty() || ticket.task.errand.chore < Chore::set) {
        return finish(entry, ticket.answer.refusal);
    }
    const Notice refusal = choose_first_step(ticket);
    if (!refusal.key.empty()) return finish(entry, refusal);
    hand_out(ticket);
}

// Whoever holds its owner does not know the pet, so a sealed one reaches him as the second half of a move does.
void Desk::mend(Tickets::iterator entry) {
    Ticket& ticket = entry->second;
    const Errand& errand = ticket.task.errand;
    if (!ticket.answer.pets.empty()) return finish(entry, Notice());  // a save has mended it meanwhile
    const CachedPet* cached = cache_.find_pet(errand.pet_id);
    if (cached == nullptr && (errand.saved.empty() || errand.saved.front().id != errand.pet_id)) {
        return finish(entry, text::unknown_pet(std::to_string(errand.pet_id)));
    }
    Pet pet = cached != nullptr ? cached->decode() : errand.saved.front();
    const bool must_arrive = cached == nullptr && pet.place == Place::sealed;
    if (must_arrive) {
        pet.place = Place::boxed;
        pet.box_expires_at_s = 0;
        pet.summoned = false;
    }
    cache_.put_pet(pet);
    cache_.put_exp(pet.id, pet.mob_exp);
    cache_.change_totals().last_pet_id = std::max(cache_.totals().last_pet_id, pet.id);
    ticket.answer.pets = {pet};
    ticket.answer.damaged.clear();
    if (!must_arrive) return finish(entry, Notice());
    watch_transit(pet.id);
    ticket.has_lifted = true;
    ticket.task.pet = pet;
    ticket.task.character = ticket.receiver = pet.owner_id;
    hand_out(ticket);
}

Notice Desk::choose_first_step(Ticket& ticket) {
    ErrandTask& task = ticket.task;
    const Chore chore = task.errand.chore;
    if (chore != Chore::grant_to) {
        if (ticket.answer.pets.empty()) return text::unknown_pet(std::to_string(task.errand.pet_id));
        task.pet = ticket.answer.pets.front();
    }
    const Pet& pet = task.pet;
    const std::vector<CharacterId>& deleted = ticket.answer.deleted;
    const bool owner_is_deleted = std::count(deleted.begin(), deleted.end(), pet.owner_id) != 0;
    const bool is_sealed = pet.id != 0 && pet.place == Place::sealed;
    if (chore != Chore::bring_back && is_gone(pet)) return text::pet_gone(pet.name);
    if (chore == Chore::bring_back && !is_gone(pet) && !is_in_transit(pet) && !(is_sealed && owner_is_deleted)) {
        return text::pet_not_gone(pet.name);
    }
    if (ticket.receiver == 0) {
        const bool stays_put = chore == Chore::set || chore == Chore::restore;
        if (pet.owner_id == 0 && stays_put) return text::box_has_no_owner(pet.name);
        if (pet.owner_id == 0 || (owner_is_deleted && !stays_put)) {
            return text::no_such_character(std::to_string(pet.owner_id));
        }
        ticket.receiver = pet.owner_id;
    }
    task.character = ticket.receiver;
    if (!is_sealed || ticket.receiver == pet.owner_id) return Notice();
    task.step = ErrandStep::check;
    return chore == Chore::reissue ? text::pet_not_boxed(pet.name) : Notice();
}

void Desk::hand_out(Ticket& ticket) {
    const Process* holder = processes_.writing(ticket.task.character);
    ticket.doer = holder != nullptr ? holder->link : ticket.asker;
    ticket.overdue_at_ms = now_ms_ + kOverdueAfterMs;
    outbox_.post(ticket.doer, ticket.task);
}

// Null if the closing was passed over, because the doer had just lost the character.
const CachedPet* Desk::pet_made_by(const Ticket& ticket, std::uint32_t serial) {
    CachedCharacter* character = cache_.find_character(ticket.task.character);
    const std::optional<Intent> intent = character != nullptr ? character->journal.find(serial) : std::nullopt;
    if (!intent || intent->state != IntentState::committed || intent->pets.empty()) return nullptr;
    return cache_.find_pet(intent->pets.front().id);
}

void Desk::take(LinkId doer, const TaskDone& done) {
    const auto entry = tickets_.find(done.ticket);
    if (entry == tickets_.end() || entry->second.doer != doer) return;
    Ticket& ticket = entry->second;
    ErrandTask& task = ticket.task;
    if (!done.refusal.key.empty()) {
        return finish(entry, ticket.has_lifted ? text::pet_in_transit(task.pet.name) : done.refusal);
    }
    if (task.step != ErrandStep::check) {
        const CachedPet* pet = pet_made_by(ticket, done.serial);
        if (pet == nullptr) return finish(entry, text::errand_unconfirmed());
        task.pet = pet->decode();
        ticket.answer.pets = {task.pet};
    }
    if (task.step == ErrandStep::whole) return finish(entry, Notice());
    ticket.has_lifted = task.step == ErrandStep::lift;
    task.character = ticket.has_lifted ? ticket.receiver : task.pet.owner_id;
    task.step = ticket.has_lifted ? ErrandStep::whole : ErrandStep::lift;
    hand_out(ticket);
}

void Desk::tick(std::int64_t now_ms) {
    now_ms_ = now_ms;
    for (auto next = tickets_.begin(); next != tickets_.end();) {
        const auto entry = next++;
        const Ticket& ticket = entry->second;
        if (ticket.doer != 0 && (now_ms >= ticket.overdue_at_ms || processes_.on_link(ticket.doer) == nullptr)) {
            finish(entry, text::errand_unconfirmed());
        }
    }
    return_pets_in_transit();
}

void Desk::finish(Tickets::iterator ticket, Notice refusal) {
    ErrandAnswer& answer = ticket->second.answer;
    answer.number = ticket->second.task.errand.number;
    answer.refusal = std::move(refusal);
    if (!ticket->second.is_a_return) outbox_.post(ticket->second.asker, answer);
    tickets_.erase(ticket);
}

}  // namespace m2pets
