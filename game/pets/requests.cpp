#include "game/pets/requests.h"

#include "game/pets/actions.h"
#include "game/pets/audit.h"
#include "game/pets/boxes.h"
#include "game/pets/names.h"
#include "game/pets/payment.h"
#include "game/pets/presence.h"
#include "game/pets/screen.h"
#include "game/pets/tamed/capture.h"
#include "game/pets/tamed/mind.h"
#include "game/pets/tamed/talk.h"

namespace m2pets {
namespace {

Notice not_here_yet(const Core& core) {
    return core.link.is_up() ? text::still_loading() : text::storage_unavailable();
}

Outcome accepted(const Notice& notice) {
    Outcome outcome;
    outcome.ok = true;
    outcome.notice = notice;
    return outcome;
}

void set_summoned(Core& core, Owner& owner, const Pet& planned) {
    owner.has_waiting_pet = false;
    for (HeldPet& held : owner.pets) {
        const bool summoned = held.pet.id == planned.id && planned.summoned;
        held.changed = held.changed || held.pet.summoned != summoned;
        held.pet.summoned = summoned;
    }
    refresh_presence(core, owner);
}

Notice hindrance_to(Core& core, Owner& owner, const Request& request) {
    if (request.action == Action::dismiss) return Notice();
    if (!are_pets_on_for(core, owner)) return text::pets_switched_off();
    if (request.preview) return Notice();
    if (is_free(request.action)) return owner.is_paying() ? text::busy() : Notice();
    const Notice hindrance = hindrance_to_storing(core, owner);
    return hindrance.key.empty() && !core.host.can_pay(owner.id) ? text::cannot_act_now() : hindrance;
}

void report_strange_egg(Core& core, Vnum vnum) {
    if (!core.strange_eggs.insert(vnum).second) return;
    core.host.log("a player tried to hatch item " + std::to_string(vnum) + ", which is no egg in the rules");
}

Plan plan_now(Core& core, Owner& owner, const Request& request) {
    watch_presence(core, owner);
    watch_resting_pets(core, owner);
    Situation situation = core.situation(owner);
    situation.seed = core.random_bits();
    situation.name_verdict = ask_host_about_name(core.host, request.text);
    if (request.action == Action::capture || request.action == Action::use) {
        situation.prey = look_at_prey(core, owner, request.target);
    }
    Plan plan = make_plan(situation, request);
    if (plan.notice.key == text::no_such_pet.key && peek_into_new_boxes(core, owner)) {
        plan.notice = text::still_loading();
    }
    if (plan.notice.key == text::egg_without_species.key) report_strange_egg(core, request.items.front().vnum);
    return plan;
}

Outcome show_preview(Core& core, const Owner& owner, const Plan& plan, ReplyTo reply_to) {
    Outcome outcome;
    outcome.ok = plan.ok;
    outcome.notice = plan.ok ? text::done() : plan.notice;  // the result's text would give a roll away
    outcome.preview = plan.preview;
    if (reply_to == 0) return outcome;
    show(core, owner, outcome.preview);
    tell(core, owner, reply_to, outcome.ok, outcome.notice);
    return outcome;
}

}  // namespace

Outcome refuse(Core& core, const Owner& owner, ReplyTo reply_to, const Notice& why, bool preview) {
    if (!preview || reply_to != 0) tell(core, owner, reply_to, false, why);
    Outcome outcome;
    outcome.notice = why;
    return outcome;
}

Notice hindrance_to_reading(Core& core, const Owner& owner) { return owner.loaded ? Notice() : not_here_yet(core); }

Notice hindrance_to_storing(Core& core, Owner& owner) {
    if (!owner.leased) return not_here_yet(core);
    run_audit(core, owner);
    if (owner.is_paying()) return text::busy();
    return owner.audit.hindrance;
}

Outcome submit(Core& core, Owner& owner, const Request& request, ReplyTo reply_to) {
    if (request.action == Action::catalog && core.rules) {
        show_catalog(core, owner);
        tell(core, owner, reply_to, true, text::done());
        return accepted(text::done());
    }
    Notice hindrance = hindrance_to_reading(core, owner);
    if (hindrance.key.empty() && request.action == Action::list) {
        watch_presence(core, owner);
        list_pets(core, owner, reply_to);
        return accepted(text::done());
    }
    if (hindrance.key.empty() && request.action == Action::inspect) {
        inspect_box(core, owner, request, reply_to);
        return accepted(text::done());
    }
    if (hindrance.key.empty() && request.action == Action::talk) {
        watch_presence(core, owner);
        hindrance = talk_to_pet(core, owner);
        if (!hindrance.key.empty()) return refuse(core, owner, reply_to, hindrance);
        if (reply_to != 0) tell(core, owner, reply_to, true, text::done());
        return accepted(text::done());
    }
    if (hindrance.key.empty()) hindrance = hindrance_to(core, owner, request);
    if (!hindrance.key.empty()) return refuse(core, owner, reply_to, hindrance, request.preview);

    Plan plan = plan_now(core, owner, request);
    if (request.preview) return show_preview(core, owner, plan, reply_to);
    if (!plan.ok) return refuse(core, owner, reply_to, plan.notice);
    if (reply_to != 0) note_activity(core, owner);
    if (is_free(request.action)) {
        set_summoned(core, owner, plan.intent.pets.front());
        tell(core, owner, reply_to, true, plan.notice);
        return accepted(plan.notice);
    }
    Outcome outcome = accepted(text::done());
    outcome.preview = plan.preview;
    plan.intent.author.gm = request.terms.gm;
    begin_payment(core, owner, std::move(plan), reply_to);
    return outcome;
}

}  // namespace m2pets
