#include "game/pets/module.h"

#include "common/search.h"
#include "game/pets/audit.h"
#include "game/pets/boxes.h"
#include "game/pets/combat/blows.h"
#include "game/pets/combat/statuses.h"
#include "game/pets/combat/tally.h"
#include "game/pets/combat/ticks.h"
#include "game/pets/combat/turn.h"
#include "game/pets/conduct.h"
#include "game/pets/drops.h"
#include "game/pets/follow.h"
#include "game/pets/gm_commands.h"
#include "game/pets/growth/gifts.h"
#include "game/pets/leases.h"
#include "game/pets/link_inbox.h"
#include "game/pets/orders.h"
#include "game/pets/payment.h"
#include "game/pets/presence.h"
#include "game/pets/requests.h"
#include "game/pets/screen.h"
#include "game/pets/tamed/leaving.h"
#include "game/pets/tamed/mind.h"
#include "game/pets/transfer.h"

namespace m2pets {
namespace {

constexpr int kRequestsPerVisitMax = 50;  // about 100 a second
constexpr int kVisitsPerSave = 2;
constexpr int kVisitsPerRetry = 8;  // for a summoned pet that may not be out

Owner* find_online(const Core& core, CharacterId character) {
    Owner* owner = core.owners.find(character);
    return owner != nullptr && owner->online ? owner : nullptr;
}

Owner* find_with_pet(const Core& core, CharacterId character) {
    Owner* owner = core.owners.find(character);
    return owner != nullptr && owner->out.id != 0 ? owner : nullptr;
}

// What changes for everyone at once is done visit by visit, or one pulse would recompute and show every pet.
void refit(Core& core, Owner& owner) {
    const bool holds_pets = owner.loaded && !owner.releasing;
    if (owner.rules_are_news) show(core, owner, RulesChanged());
    if (owner.rules_are_news && holds_pets) report_pets_set_aside(core, owner);
    owner.refit_due = owner.rules_are_news = false;
    if (holds_pets) fit_pets_to_rules(core, owner);
}

void catch_up(Core& core, Owner& owner) {
    if (owner.refit_due) refit(core, owner);
    watch_presence(core, owner);
    show_pet_out(core, owner);
    watch_resting_pets(core, owner);
    if (owner.has_runaway) see_off_runaway(core, owner);
    if (!owner.statuses.empty()) run_statuses(core, player_bearer(owner));
}

// So that a crash after a flush gives back less than a second of stamina or hunger.
void note_time_out(Core& core, Owner& owner) {
    if (!owner.out.fight.takes_part) return;
    HeldPet& held = *owner.pet_out();
    const Pet& pet = held.pet;
    const std::int64_t as_of_ms =
        pet.kind == PetKind::tamed ? pet.tamed.condition.as_of_ms : pet.companion.vitals.as_of_ms;
    if (span_from(as_of_ms, 1000).covers(core.now_ms())) return;
    wind(core, owner, held, true);
    held.changed = true;
}

bool visit(Core& core, Owner& owner) {
    const std::int64_t visits = core.pulse / kPulsesPerVisit + owner.id;
    owner.requests_since_visit = 0;
    if (owner.has_waiting_pet && visits % kVisitsPerRetry == 0) refresh_presence(core, owner);
    if (!owner.is_in_action && take_turn(core, owner)) core.owners.put_in_action(owner);
    catch_up(core, owner);
    follow_owner(core, owner);
    if (visits % kVisitsPerSave == 0 && !core.saves.is_behind()) core.saves.collect(owner);
    advance(core, owner);
    return owner.is_in_action || !can_be_forgotten(core, owner);
}

struct ClientInbox {
    Core& core;
    Owner& owner;
    bool in_turn;

    void operator()(const ClientHello& hello) {
        in_turn = !owner.greeted;
        if (!in_turn) return;
        owner.greeted = true;
        show(core, owner, ServerHello());
        owner.greeted = hello.protocol == kClientProtocol;
        if (owner.greeted && owner.loaded) list_pets(core, owner, 0);
    }

    void operator()(const Request& request) {
        in_turn = owner.greeted;
        if (!in_turn) return;
        const bool repeated = request.serial <= owner.last_request;
        owner.last_request = std::max(owner.last_request, request.serial);
        if (++owner.requests_since_visit > kRequestsPerVisitMax && !core.host.is_gm(owner.id)) {
            refuse(core, owner, request.serial, text::too_many_requests());
        } else if (repeated) {
            refuse(core, owner, request.serial, text::repeated_request());
        } else if (is_for_scripts(request.action)) {
            refuse(core, owner, request.serial, text::bad_request());
        } else if (request.action == Action::command) {
            run_gm_command(core, owner, request.text, request.serial);
        } else {
            submit(core, owner, request, request.serial);
        }
    }
};

}  // namespace

Module::Module(Host& host, const std::string& process_name) : core_(new Core(host, process_name)) {}

Module::~Module() = default;

void Module::pulse() {
    Core& core = *core_;
    ++core.pulse;
    if (!core.link.pulse(core.owners.pets_out)) give_up_link("the db process does not answer");
    erase_where(core.payers, [&](CharacterId character) {
        Owner* owner = core.owners.find(character);
        return owner == nullptr || !watch_payment(core, *owner);
    });
    run_monsters_statuses(core);  // first, so that a wear deals its last part before a turn renews it
    core.owners.take_turns(core.pulse, [&](Owner& owner) { return take_turn(core, owner); });
    sweep_tallies(core);
    core.owners.visit_round(core.pulse, [&](Owner& owner) { return visit(core, owner); });
    core.saves.pulse();
    core.box_saves.pulse();
}

void Module::give_up_link(const std::string& reason) {
    core_->host.log(reason + "; connecting again");
    link_closed();
    core_->host.close_db_link();
}

void Module::link_opened() {
    link_closed();
    Holding holding;
    core_->owners.for_each([&](const Owner& owner) {
        if (owner.loaded && owner.acquire_due) holding.characters.push_back(owner.id);
    });
    core_->link.opened(holding);
}

void Module::link_message(const std::string& message) {
    if (!core_->link.is_open() || take_link_message(*core_, message)) return;
    give_up_link("the db process sent what this version cannot read");
}

void Module::link_closed() {
    Core& core = *core_;
    if (!core.link.is_open()) return;
    core.link.closed();
    core.owners.for_each([&](Owner& owner) { lose_link(core, owner); });
    core.saves.link_lost();
}

void Module::character_entered(CharacterId character) {
    Core& core = *core_;
    character_left(character);
    Owner& owner = core.owners.find_or_add(character);
    forget_predecessor(core, owner);
    owner.online = true;
    owner.entered_at_pulse = core.pulse;
    note_activity(core, owner);
    owner.pulses_refused = 0;
    owner.leased = false;
    owner.acquire_due = true;
    owner.payment.paid_here = false;  // the host has loaded him afresh, so his marks say what there is to know
    note_bag_at_entry(core, owner);
    if (!owner.releasing) refresh_presence(core, owner);
    advance(core, owner);
}

void Module::character_left(CharacterId character) {
    Core& core = *core_;
    Owner* owner = find_online(core, character);
    if (owner == nullptr) return;
    owner->greeted = false;
    put_pet_away(core, *owner);
    give_up_transfer(core, *owner);
    core.box_saves.character_left(character, core.rules.get());
    owner->statuses.clear();
    owner->activity = Activity();
    owner->has_waiting_pet = false;
    owner->online = false;
    owner->acquire_due = owner->acquire_due && (owner->loaded || owner->acquiring);
    owner->left_at_pulse = core.pulse;
    owner->last_request = 0;
    owner->payment.owner_left = owner->is_paying();
    owner->payment.reply_to = 0;
    owner->peeks.clear();
    owner->boxes_asked.clear();
    std::fill(owner->reloads.begin(), owner->reloads.end(), 0);
    owner->errands.clear();
    advance(core, *owner);
}

void Module::characters_deleted(const std::vector<CharacterId>& characters) {
    Deleted deleted;
    deleted.characters = characters;
    if (core_->link.is_up()) core_->link.send(deleted);
}

void Module::saved_marks_read(CharacterId character, const Marks& marks) {
    Owner* owner = core_->owners.find(character);
    if (owner == nullptr) return;
    take_saved_marks(*core_, *owner, marks);
    advance(*core_, *owner);
}

void Module::bag_changed(CharacterId character) {
    if (find_online(*core_, character) != nullptr) core_->box_saves.bag_changed(character, core_->rules.get());
}

bool Module::client_message(CharacterId character, const std::string& message) {
    Owner* owner = find_online(*core_, character);
    if (owner == nullptr || message.size() > kRequestBytesMax) return false;
    ClientInbox inbox = {*core_, *owner, false};
    return ClientMessages::dispatch(message, inbox) && inbox.in_turn;
}

void Module::apply_bonuses(CharacterId character) {
    Owner* owner = core_->owners.find(character);
    if (owner == nullptr) return;
    apply_gifts(*core_, *owner);
    if (!owner->statuses.empty()) apply_status_points(*core_, *owner);
}

void Module::owner_gained_exp(CharacterId character, std::int64_t exp) {
    if (Owner* owner = find_with_pet(*core_, character)) owner->out.conduct->owner_gained_exp(*core_, *owner, exp);
}

void Module::owner_hit_monster(CharacterId character, Vid monster) {
    Owner* owner = find_with_pet(*core_, character);
    if (owner != nullptr && !core_->field.pet_is_striking) owner->out.conduct->owner_hit(*core_, *owner, monster);
}

void Module::monster_damaged(Vid monster, CharacterId by, std::int64_t damage) {
    if (!core_->field.pet_is_striking) note_damage(*core_, monster, by, damage);
}

bool Module::monster_dies(Vid monster) { return note_death(*core_, monster); }

void Module::roll_drops(CharacterId killer, const Kill& kill, std::vector<ItemCount>& dropped) {
    Core& core = *core_;
    if (!core.rules || (core.rules->settings.gm_only && !core.host.is_gm(killer))) return;
    if (!core.has_drop_dice) core.drop_dice = Dice(core.random_bits());
    core.has_drop_dice = true;
    m2pets::roll_drops(*core.rules, kill, core.drop_dice, dropped);
}

std::int64_t Module::player_strikes(CharacterId character, Vid monster, BlowKind kind, std::int64_t damage) {
    Owner* player = find_online(*core_, character);
    if (player == nullptr || !core_->rules || core_->field.pet_is_striking) return damage;
    return m2pets::player_strikes(*core_, *player, monster, kind, damage);
}

std::int64_t Module::monster_strikes(Vid monster, CharacterId character, BlowKind kind, std::int64_t damage) {
    Owner* player = find_online(*core_, character);
    if (player == nullptr || !core_->rules || core_->field.pet_is_striking) return damage;
    return m2pets::monster_strikes(*core_, monster, *player, kind, damage);
}

std::int64_t Module::pet_takes_blow(CharacterId owner, std::int64_t damage, Element element, Vid monster,
                                    BlowKind kind) {
    Owner* master = find_with_pet(*core_, owner);
    const IncomingBlow blow = {damage, element, monster, kind};
    return master != nullptr ? master->out.conduct->take_blow(*core_, *master, blow) : 0;
}

void Module::pet_healed(CharacterId owner, std::int64_t hp) {
    if (Owner* master = find_with_pet(*core_, owner)) master->out.conduct->heal(*core_, *master, hp);
}

std::int64_t Module::owner_takes_damage(CharacterId character, std::int64_t damage) {
    Owner* owner = core_->owners.find(character);
    return owner != nullptr ? guard_owner(*core_, *owner, damage) : damage;
}

void Module::owner_died(CharacterId character) {
    if (Owner* owner = find_with_pet(*core_, character)) owner->out.conduct->owner_died(*core_, *owner);
}

Outcome Module::order(CharacterId character, const Order& order) {
    if (Owner* owner = find_online(*core_, character)) return submit_order(*core_, *owner, order, 0);
    Outcome outcome;
    outcome.notice = text::still_loading();
    return outcome;
}

void Module::gm_command(CharacterId character, const std::string& line_after_pet) {
    if (Owner* owner = find_online(*core_, character)) run_gm_command(*core_, *owner, line_after_pet, 0);
}

bool Module::give_status(CharacterId character, bool to_pet, const std::string& key, unsigned level,
                         std::int64_t seconds) {
    Owner* owner = find_online(*core_, character);
    return owner != nullptr && m2pets::give_status(*core_, *owner, to_pet, key, level, seconds);
}

std::vector<PetInfo> Module::pets(CharacterId character, const std::function<bool(const Pet&)>& is_wanted) {
    Owner* owner = find_online(*core_, character);
    if (owner == nullptr || !owner->loaded) return {};
    watch_presence(*core_, *owner);
    peek_into_new_boxes(*core_, *owner);
    return describe_pets(*core_, *owner, is_wanted);
}

bool Module::has_earned_token(CharacterId character) const {
    const Owner* owner = find_online(*core_, character);
    const auto is_record = [](const HeldPet& held) { return held.pet.kind == PetKind::companion; };
    return owner != nullptr && std::any_of(owner->pets.begin(), owner->pets.end(), is_record);
}

const Rules* Module::rules() const { return core_->rules.get(); }

void Module::flush(CharacterId character) {
    Core& core = *core_;
    Owner* owner = find_online(core, character);
    if (owner == nullptr) return;
    if (owner->has_waiting_pet) refresh_presence(core, *owner);
    catch_up(core, *owner);
    note_time_out(core, *owner);
    advance(core, *owner);
    peek_into_new_boxes(core, *owner);
    core.saves.collect(*owner);
    core.saves.send();
}

bool Module::is_settled(CharacterId character) const {
    const Owner* owner = find_online(*core_, character);
    if (owner == nullptr || !owner->leased || owner->is_paying() || owner->unconfirmed.serial != 0) return false;
    if (owner->has_runaway && !owner->audit.due && core_->host.can_pay(character)) return false;
    const bool audit_under_way = owner->audit.due && owner->audit.hindrance.key.empty();
    const bool awaits_answer = !owner->peeks.empty() || !owner->reloads.empty() || !owner->errands.empty();
    return !audit_under_way && !awaits_answer && owner->tasks.empty() && core_->saves.is_durable(*owner);
}

bool Module::is_linked() const { return core_->link.is_up() && core_->rules; }

Moment Module::moment() const { return core_->moment(); }

bool Module::is_drained() const {
    bool drained = core_->saves.is_idle();
    core_->owners.for_each([&](const Owner& owner) { drained = drained && can_be_forgotten(*core_, owner); });
    return drained;
}

}  // namespace m2pets
