#include "game/standalone/requests.h"

#include <string_view>

#include "common/search.h"
#include "game/pets/names.h"
#include "game/standalone/drops.h"
#include "game/standalone/duels.h"
#include "game/standalone/gm_commands.h"
#include "game/standalone/item_kinds.h"
#include "game/standalone/maps.h"
#include "game/standalone/results.h"
#include "game/standalone/trade.h"
#include "game/standalone/vitals.h"

namespace m2pets {
namespace {

constexpr std::int64_t kPotionHp = 800;
constexpr std::string_view kPatchCommand = "/m2pets ";
constexpr std::string_view kPetSkillCommand = "@petskill";

}  // namespace

bool Requests::pass_on(const PetToServer& envelope) {
    if (!world_.module.client_message(me_.id, envelope.bytes)) return false;
    if (me_.pet_hello.empty() && me_.patch_transport == Transport::none) me_.pet_hello = envelope.bytes;
    return true;
}

Result Requests::take_patch_line(const PatchLine& line) {
    const Result refused = refusal("bad_patch_line", "That line of the client patch is malformed or out of turn.");
    if (line.is_hello) {
        if (line.asked == Transport::none || me_.patch_transport != Transport::none || !me_.pet_hello.empty()) {
            return refused;
        }
        ClientHello hello;
        hello.protocol = line.protocol == kClientProtocol ? kClientProtocol : 0;
        me_.patch_transport = line.asked;
        world_.module.client_message(me_.id, ClientMessages::encode(hello));
        return success();
    }
    if (me_.patch_transport != Transport::chat) return refused;
    std::string message;
    const ChatTokenReader::Read read = me_.patch_tokens.take(line.token, message);
    if (read == ChatTokenReader::Read::incomplete) return success();
    return read == ChatTokenReader::Read::message && world_.module.client_message(me_.id, message) ? success()
                                                                                                   : refused;
}

Result Requests::pick_pet_skills(const std::string& keys) {
    Order order;
    order.action = Action::petskill;
    order.text = keys;
    world_.module.order(me_.id, order);
    return success();
}

Result Requests::serve(const Chat& chat) {
    const std::string line = chat.line.substr(0, chat.line.find_last_not_of(' ') + 1);
    if (!is_plain_text(line)) return refusal("bad_text", "A line is UTF-8 text without control characters or markup.");
    if (line.rfind(kPatchCommand, 0) == 0) return take_patch_line(read_patch_line(line.substr(kPatchCommand.size())));
    if (line.substr(0, line.find(' ')) == kPetSkillCommand)
        return pick_pet_skills(line.substr(kPetSkillCommand.size()));
    if (line[0] == '/') return run_gm_command(world_, me_, line);
    world_.scene.tell_map(me_, Said{me_.look.name, line});
    return success();
}

Result Requests::serve(const Walk& walk) {
    if (Result able = world_.fights.check_able(me_); !able.ok) return able;
    world_.scene.move(me_, {me_.position.map_index, walk.x, walk.y}, Gait::walk);
    return success();
}

Result Requests::serve(const Warp& warp) { return world_.warp(me_, warp.map_index); }

Result Requests::serve(const Attack& attack) {
    Result result = world_.fights.attack(me_, attack);
    world_.follow_up_kills();
    return result;
}

Result Requests::serve(const StandUp&) {
    if (me_.hp > 0) return refusal("not_dead", "You are on your feet already.");
    refill(me_);
    return success();
}

Result Requests::serve(const UseItem& use) {
    if (me_.hp == 0) return refuse_dead();
    const Stack* stack = me_.bag.at(use.cell);
    if (stack == nullptr) return refuse_missing_item();
    if (stack->vnum != kPotionVnum) {
        return world_.quests.use_item(me_.id, stack->vnum) ? success() : refusal("no_use", "Nothing happens.");
    }
    if (stack->locked) return refuse_locked_item();
    me_.bag.take(stack->id, 1);
    me_.note_belongings_change();
    recover(me_, kPotionHp * (100 + me_.points[Point::POTION_BONUS]) / 100, 0);
    return success();
}

Result Requests::serve(const LookAround&) {
    world_.scene.show_surroundings(me_);
    return success();
}

Result Requests::serve(const Talk& talk) {
    if (me_.hp == 0) return refuse_dead();
    const NpcKind* npc = find_where(
        kNpcs, [&](const NpcKind& kind) { return talk.npc == kind.key || talk.npc == std::to_string(kind.vnum); });
    if (npc == nullptr) {
        std::string keys;
        for (const NpcKind& kind : kNpcs) keys += (keys.empty() ? "" : ", ") + std::string(kind.key);
        return refusal("unknown_npc", "There is no such NPC. Try one of " + keys + ".");
    }
    if (world_.quests.click_npc(me_.id, npc->vnum)) return success();
    return refusal("nothing_to_say", std::string("The ") + npc->name + " has nothing to say.");
}

Result Requests::serve(const Reply& reply) {
    if (world_.quests.answer(me_.id, reply.option, reply.text)) return success();
    return refusal("no_dialogue", "Nobody is waiting for an answer.");
}

Result Requests::serve(const OfferTrade& offer) { return offer_trade(world_.scene, world_.module.rules(), me_, offer); }

Result Requests::serve(const AcceptTrade& accept) {
    return accept_trade(world_.scene, world_.module.rules(), me_, accept);
}

Result Requests::serve(const CancelTrade&) {
    end_trades(world_.scene, me_);
    return success();
}

Result Requests::serve(const Heal& heal) { return world_.fights.heal(me_, heal.vid); }

Result Requests::serve(const PickUp& pick) { return pick_up(world_.scene, world_.module.rules(), me_, pick.vid); }

Result Requests::serve(const Duel& duel) {
    if (!duel.rival.empty()) return challenge(world_.scene, me_, duel.rival);
    if (me_.rival == 0) return refusal("no_duel", "You have challenged nobody.");
    end_duel(world_.scene, me_);
    return success("You yield.");
}

Result Requests::serve(const Select& select) {
    const Mob* monster = world_.scene.living_monster(select.vid);
    if (select.vid != 0 && (monster == nullptr || monster->position.map_index != me_.position.map_index)) {
        return refusal("no_target", "There is no such monster here.");
    }
    me_.target = select.vid;
    return success();
}

Result Requests::serve(const OpenLetter& letter) {
    if (world_.quests.open_letter(me_.id, letter.title)) return success();
    return refusal("no_such_letter", "You have no such letter.");
}

}  // namespace m2pets
