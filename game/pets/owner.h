// What the module keeps for one character, from his entering until the last of his changes is durable.
#pragma once

#include <array>
#include <vector>

#include "common/link_messages.h"
#include "common/notice.h"
#include "game/pets/combat/state.h"
#include "game/pets/host.h"
#include "game/pets/tamed/state.h"

namespace m2pets {

class Conduct;

struct HeldPet {
    bool changed = false;
    bool exp_changed = false;
    std::int64_t unsent_exp = 0;
    std::int64_t sent_exp = 0;  // what the last Save with any of its EXP added
    std::int64_t sent_in_save = 0;
    Pet pet;
};

// Where an outcome goes: the Answer to that request, or an Announcement for 0.
using ReplyTo = std::uint32_t;

// What active skills have running. It ends with the pet's recall (A4).
struct RunningSkills {
    std::uint32_t strikes_left = 0;
    Span shield;
    Span between_strikes;
    std::int64_t strike_damage = 0;
    Vid strike_target = 0;
    std::array<Span, kSkillSlotsMax> after_failed_roll;
    std::array<bool, kSkillSlotsMax> unannounced = {{}};
};

struct PetOut {
    PetId id = 0;  // 0 while none is out
    ItemId seal = 0;
    Vid body = 0;
    std::uint32_t map_index = 0;
    PetKind kind = PetKind::growth;
    std::size_t index = 0;  // in `Owner::pets`
    const Conduct* conduct = nullptr;
    Position goal;
    Position was_at;  // at the last visit
    Position owner_was_at;
    int visits_without_arriving = 0;
    unsigned shown_level = 0;
    int shown_bubbles = 0;
    std::int64_t shown_exp = 0;
    std::int64_t unannounced_exp_loss = 0;
    Fight fight;
    Mind mind;
    RunningSkills skills;
    Look look;
};

// The character's one open intent.
struct Payment {
    enum class Step { none, proposed, awaiting_marks };

    Step step = Step::none;
    Intent intent;
    ReplyTo reply_to = 0;
    Notice result;            // empty if there is nothing to tell
    bool paid_here = false;   // in this stay, so its marks are on their way to the disk
    bool owner_left = false;  // since the plan, whose item ids are void then
    bool reopens = false;
    Quarry quarry;
    std::int64_t since_pulse = 0;
    std::int64_t ticket = 0;  // of an errand that came over the link
    bool overrides = false;   // an errand has set what would otherwise be carried over
};

// What a payment of this stay has done to his bag, until SQL shows that the host has saved it. It outlasts the
// payment if this process loses his lease.
struct UnconfirmedTransfer {
    std::uint32_t serial = 0;  // 0 while there is none
    bool was_undone = false;
    std::uint32_t begun_before = 0;
    std::int64_t since_pulse = 0;
    std::vector<Vnum> vnums;
    std::vector<ItemId> removed;
    std::vector<ItemId> locked;
};

// The check of the host's marks and the bag against the journal, which comes before any new payment.
struct Audit {
    bool due = false;
    Notice hindrance;  // why it cannot go on for now
    std::vector<Item> bag_at_entry;
    std::uint32_t cut_serial = 0;  // the payment whose remains `bag_at_entry` shows untouched
    bool was_refused = false;      // the db process turned its last intent down
    std::int64_t retried_at_pulse = -1;
    std::int64_t paused_until_pulse = 0;
};

struct PeekUnderWay {
    std::int64_t number;
    bool in_his_bag;
    ReplyTo reply_to;
};

struct WaitingTask {
    ErrandTask task;
    ReplyTo reply_to;
    std::int64_t since_pulse;
};

struct ErrandUnderWay {
    std::int64_t number;
    Chore chore;
    ReplyTo reply_to;
};

// What every visit reads comes first, so that it shares a few cache lines.
struct Owner {
    CharacterId id = 0;
    bool online = false;
    bool greeted = false;
    bool loaded = false;  // `pets` are his, as far as this process knows
    bool leased = false;  // and the db process has said so on this link
    bool acquire_due = false;
    bool acquiring = false;
    bool releasing = false;
    bool closings_changed = false;
    bool has_runaway = false;      // a tamed pet with no loyalty left, whose leaving is yet to be journalled
    bool has_waiting_pet = false;  // summoned, but it may not be out here and now
    bool is_in_action = false;     // listed in `Owners`, for a turn between his visits
    bool refit_due = false;        // the rules or the downtimes have changed since his last visit
    bool rules_are_news = false;   // it was the rules
    int requests_since_visit = 0;
    std::int64_t last_save = 0;  // the number of the last Save that holds something of his
    std::vector<HeldPet> pets;
    std::vector<Borne> statuses;     // from anyone's pet
    std::vector<WaitingTask> tasks;  // about his own pets
    Activity activity;
    PetOut out;

    std::int64_t entered_at_pulse = 0;
    std::int64_t left_at_pulse = 0;
    Interval unfed;  // on the life hand: he was here without a link. Kept until his pets are granted

    std::uint32_t last_request = 0;

    std::uint32_t lease = 0;
    std::uint32_t tag = 0;  // of the character whose pets are loaded
    std::int64_t asked_at_pulse = 0;
    std::int64_t pulses_refused = 0;

    PetId told_of_runaway = 0;

    std::vector<Pet> boxed_pets;
    std::vector<BoxKey> boxes_asked;
    bool has_void_item = false;  // the last look found one, and it could not be taken then
    std::vector<PeekUnderWay> peeks;
    std::vector<ReplyTo> reloads;
    std::vector<ErrandUnderWay> errands;  // that he has asked for, as a GM

    std::uint32_t last_serial = 0;  // the last that the db process has stored
    std::vector<Intent> journal;
    std::vector<Closing> closings;  // until they are durable
    Payment payment;
    UnconfirmedTransfer unconfirmed;
    bool is_payer = false;  // listed in `Core::payers`
    Audit audit;

    bool is_paying() const { return payment.step != Payment::Step::none; }
    HeldPet* pet_out() { return out.id != 0 ? &pets[out.index] : nullptr; }
    HeldPet* find_pet(PetId pet_id) {
        for (HeldPet& held : pets) {
            if (held.pet.id == pet_id) return &held;
        }
        return nullptr;
    }
};

}  // namespace m2pets
