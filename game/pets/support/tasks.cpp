#include "game/pets/support/tasks.h"

#include "game/pets/module.h"
#include "game/pets/names.h"
#include "game/pets/payment.h"
#include "game/pets/presence.h"
#include "game/pets/screen.h"
#include "game/pets/support/plans.h"

namespace m2pets {
namespace {

constexpr int kPatiencePulses = 4 * kPulsesPerSecond;

// The same whether he is online or not, so that an errand's result does not depend on that.
Situation situation_for(Core& core, const Owner& owner, const Errand& errand) {
    Situation situation;
    situation.rules = core.rules.get();
    situation.moment = core.moment();
    situation.date_s = core.host.now_ms() / 1000;
    situation.character = owner.id;
    situation.around.owner_level = kLevelMax;
    situation.free_cells = 1;
    situation.name_verdict = ask_host_about_name(core.host, errand.text);
    situation.seed = core.random_bits();
    situation.out_id = owner.out.id;
    for (const HeldPet& held : owner.pets) situation.pets.push_back(&held.pet);
    return situation;
}

// Whether the plan sets something that also moves by itself, such as EXP.
bool sets_what_is_carried_over(const Situation& situation, const Pet& after) {
    const Pet* before = situation.find_pet(after.id);
    if (before == nullptr) return false;
    Pet wound = *before;
    kind_of(wound).wind(wound, *situation.rules, situation.moment, wound.id == situation.out_id);
    Pet carried = after;
    kind_of(after).carry_over(wound, carried);
    return encode_record(carried) != encode_record(after);
}

void start(Core& core, Owner& owner, const WaitingTask& waiting) {
    const ErrandTask& task = waiting.task;
    watch_presence(core, owner);
    const Situation situation = situation_for(core, owner, task.errand);
    Plan plan = plan_task(situation, task);
    if (!plan.ok || task.step == ErrandStep::check) {
        return answer_task(core, owner, task.ticket, waiting.reply_to, plan.ok ? Notice() : plan.notice);
    }
    owner.payment.ticket = task.ticket;
    owner.payment.overrides = sets_what_is_carried_over(situation, plan.intent.pets.front());
    begin_payment(core, owner, std::move(plan), waiting.reply_to);
}

}  // namespace

void take_task(Core& core, Owner& owner, const ErrandTask& task, ReplyTo reply_to) {
    owner.tasks.push_back(WaitingTask{task, reply_to, core.pulse});
    if (!owner.leased && !owner.acquiring) owner.acquire_due = true;
    run_tasks(core, owner);
}

void run_tasks(Core& core, Owner& owner) {
    while (!owner.tasks.empty()) {
        const bool can_start = owner.leased && !owner.is_paying();
        if (!can_start && core.pulse - owner.tasks.front().since_pulse < kPatiencePulses) return;
        const WaitingTask waiting = std::move(owner.tasks.front());
        owner.tasks.erase(owner.tasks.begin());
        if (can_start) {
            start(core, owner, waiting);
        } else {
            answer_task(core, owner, waiting.task.ticket, waiting.reply_to, text::owner_busy());
        }
    }
}

void refuse_tasks(Core& core, Owner& owner) {
    for (const WaitingTask& waiting : owner.tasks) {
        answer_task(core, owner, waiting.task.ticket, waiting.reply_to, text::owner_busy());
    }
    owner.tasks.clear();
}

void answer_task(Core& core, const Owner& owner, std::int64_t ticket, ReplyTo reply_to, const Notice& refusal) {
    const bool ok = refusal.key.empty();
    if (ticket == 0) return tell(core, owner, reply_to, ok, ok ? text::done() : refusal);
    TaskDone done;
    done.ticket = ticket;
    done.refusal = refusal;
    done.serial = owner.payment.intent.serial;
    if (core.link.is_up()) core.link.send(done);
}

}  // namespace m2pets
