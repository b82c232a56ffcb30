#include "game/pets/link_inbox.h"

#include "game/pets/audit.h"
#include "game/pets/boxes.h"
#include "game/pets/gm_commands.h"
#include "game/pets/leases.h"
#include "game/pets/payment.h"
#include "game/pets/presence.h"
#include "game/pets/screen.h"
#include "game/pets/support/commands.h"
#include "game/pets/support/tasks.h"
#include "game/pets/timekeeping.h"

namespace m2pets {
namespace {

void warn_of_unknown_bonuses(Host& host, const Rules& rules) {
    const auto check = [&](const std::string& key, const std::string& apply) {
        if (!host.knows_bonus(apply)) host.log("this server has no bonus " + apply + ", so " + key + " lacks it");
    };
    for (const BonusRule& bonus : rules.bonuses) check(bonus.key, bonus.apply);
    for (const StatusRule& status : rules.combat.statuses) {
        for (const StatusEffect& effect : status.effects) {
            if (!effect.apply.empty()) check(status.key, effect.apply);
        }
    }
    for (const SkillRule& skill : rules.skills) {
        if (skill.effect == SkillEffect::passive) check(skill.key, skill.apply);
    }
}

struct Inbox {
    Core& core;

    void operator()(const Pong& pong) const { follow_clock(core, pong); }
    void operator()(const Saved& saved) const { core.saves.take(saved); }

    void operator()(RulesUpdate& update) const {
        const bool changed = !core.rules || encode_record(*core.rules) != encode_record(update.rules);
        if (changed) {
            // While a pet is out, the hooks trust that the rules know it.
            core.owners.for_each([&](Owner& owner) {
                const HeldPet* out = owner.pet_out();
                if (out != nullptr && !is_known_to(update.rules, out->pet)) put_pet_away(core, owner);
            });
            core.rules.reset(new Rules(std::move(update.rules)));
            core.field.wilds.clear();
            warn_of_unknown_bonuses(core.host, *core.rules);
        }
        core.owners.for_each([&](Owner& owner) {
            if (changed && (owner.loaded || owner.greeted)) owner.refit_due = owner.rules_are_news = true;
            advance(core, owner);
        });
    }

    void operator()(const Adopt& adopt) const {
        Owner& owner = core.owners.find_or_add(adopt.character);
        owner.acquire_due = owner.acquire_due || !owner.acquiring;
        advance(core, owner);
    }

    void operator()(const ErrandTask& task) const {
        Owner& owner = core.owners.find_or_add(task.character);
        take_task(core, owner, task);
        advance(core, owner);
    }

    void operator()(const ErrandAnswer& answer) const { take_errand_answer(core, answer); }
    void operator()(Granted& granted) const { with_owner(granted.character, take_granted, granted); }
    void operator()(const Revoked& revoked) const { with_owner(revoked.character, take_revoked, revoked); }
    void operator()(const Begun& begun) const { with_owner(begun.character, take_begun, begun); }
    void operator()(Peeked& peeked) const { with_owner(peeked.character, take_peeked, peeked); }
    void operator()(const Reloaded& reloaded) const { with_owner(reloaded.character, take_reloaded, reloaded); }

    template <class Take, class Message>
    void with_owner(CharacterId character, Take take, Message& message) const {
        Owner* owner = core.owners.find(character);
        if (owner == nullptr || !core.rules) return;
        take(core, *owner, message);
        advance(core, *owner);
    }
};

}  // namespace

bool take_link_message(Core& core, const std::string& message) {
    core.link.heard();
    return DbMessages::dispatch(message, Inbox{core});
}

void advance(Core& core, Owner& owner) {
    tend_lease(core, owner);
    run_audit(core, owner);
    if (!owner.tasks.empty()) {
        run_tasks(core, owner);
        tend_lease(core, owner);
    }
    if (owner.releasing) core.saves.send();  // his next channel is waiting for it
}

}  // namespace m2pets
