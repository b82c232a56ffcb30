// `/pet selftest`: makes the host run through each hooked function, and reports which hooks were reached.
#pragma once

#include <array>

#include "game/metin2/tree/tree_host.h"

namespace m2pets {
namespace tree {

M2PETS_CHOICE(Hook, register_envelope, envelope, chat, item_use, item_to_item, compute_points, disconnect, give_exp,
              use_skill, point_change, attacks_pet, blocks_damage, wound, drops, dead)

struct HookLog {
    std::array<std::uint64_t, static_cast<std::size_t>(Hook::dead) + 1> calls;
    bool is_probing;  // the hooks only count, and swallow the probes
    bool missed_a_disconnect;

    std::uint64_t& operator[](Hook hook) { return calls[static_cast<std::size_t>(hook)]; }
};

constexpr Vnum kWildDog = 101;

// Copies of the host's packet handlers, so that the GM's own are not re-entered.
template <class Input>
struct Probe : Input {
    void send_envelope(LPDESC connection) {
        const std::string packet(envelope_up_bytes(kHeaderBytes), '\0');
        this->Analyze(connection, M2PETS_HEADER_UP, packet.data());
    }
    // The host waits for the rest of a line that claims to be this long.
    void chat(LPCHARACTER gm) {
        const std::string packet(sizeof(TPacketCGChat), '\x01');
        this->Chat(gm, packet.data(), packet.size());
    }
    // A default cell is no cell, so the host does nothing with these.
    void use_item(LPCHARACTER gm) {
        const TPacketCGItemUse packet = TPacketCGItemUse();
        this->ItemUse(gm, reinterpret_cast<const char*>(&packet));
    }
    // Skill 0 is no skill.
    void use_skill(LPCHARACTER gm) {
        const TPacketCGUseSkill packet = TPacketCGUseSkill();
        this->UseSkill(gm, reinterpret_cast<const char*>(&packet));
    }
    void drag_item(LPCHARACTER gm) {
        const TPacketCGItemUseToItem packet = TPacketCGItemUseToItem();
        this->ItemToItem(gm, reinterpret_cast<const char*>(&packet));
    }
};

class SelfTest {
public:
    SelfTest(TreeHost& host, HookLog& hooks, LPCHARACTER gm) : host_(host), hooks_(hooks), gm_(gm) {}

    void run() {
        report("heartbeat", "");  // or the module would not have started
        report("CInputMain::Chat", "");
        hooks_.is_probing = true;
        probe_packets();
        probe("CHARACTER::ComputePoints", Hook::compute_points, [&] { gm_->ComputePoints(); });
        probe("CHARACTER::PointChange", Hook::point_change, [&] { gm_->PointChange(POINT_HP, 0); });
        probe_fight();
        hooks_.is_probing = false;
        if (hooks_[Hook::disconnect] > 0 || hooks_.missed_a_disconnect) {
            report("CHARACTER::Disconnect", hooks_[Hook::disconnect] > 0 ? "" : kNotReached);
        } else {
            skip("CHARACTER::Disconnect", "log out of this core once, and run this again");
        }
        skip("main", "after the next stop, look for 'm2pets: stopped' in the syslog");
        check_setup();
    }

private:
    static constexpr const char* kNotReached = "its hook was not reached";

    void say(const std::string& line) { host_.clients.say_text(gm_->GetPlayerID(), "selftest: " + line); }

    void report(const std::string& what, const std::string& fault) {
        ++(fault.empty() ? passed_ : failed_);
        say(fault.empty() ? "ok " + what : "FAILED " + what + ": " + fault);
    }

    void skip(const std::string& what, const std::string& advice) {
        ++skipped_;
        say("not tested " + what + ": " + advice);
    }

    void probe(const char* what, Hook hook, const std::function<void()>& provoke) {
        const std::uint64_t before = hooks_[hook];
        provoke();
        report(what, hooks_[hook] > before ? "" : kNotReached);
    }

    void probe_packets() {
        Probe<CInputMain> alive;
        Probe<CInputDead> dead;
        report("CPacketInfoCG", hooks_[Hook::register_envelope] > 0 ? "" : kNotReached);
        probe("CInputMain::Analyze", Hook::envelope, [&] { alive.send_envelope(gm_->GetDesc()); });
        probe("CInputDead::Analyze", Hook::envelope, [&] { dead.send_envelope(gm_->GetDesc()); });
        probe("CInputMain::Chat, at entry", Hook::chat, [&] { alive.chat(gm_); });
        probe("CInputMain::ItemUse", Hook::item_use, [&] { alive.use_item(gm_); });
        probe("CInputMain::ItemToItem", Hook::item_to_item, [&] { alive.drag_item(gm_); });
        probe("CInputMain::UseSkill", Hook::use_skill, [&] { alive.use_skill(gm_); });
    }

    LPCHARACTER spawn_dog() const {
        return CHARACTER_MANAGER::instance().SpawnMob(kWildDog, gm_->GetMapIndex(), gm_->GetX(), gm_->GetY(),
                                                      gm_->GetZ());
    }

    void fell(CHARACTER& dog) const { dog.Damage(gm_, dog.GetMaxHP(), DAMAGE_TYPE_SPECIAL); }

    // A tree that has rewritten its rewards may have lost the mark that a pet's own kill depends on.
    void probe_pets_kill() {
        LPCHARACTER dog = spawn_dog();
        if (dog == nullptr) return skip("a pet's own kill", "run this again");
        const std::uint64_t exp_before = hooks_[Hook::give_exp];
        fell(*dog);
        Rewards::withhold(*dog);
        dog->Dead(gm_);
        report("a pet's own kill", hooks_[Hook::give_exp] == exp_before ? "" : "Dead ignores INSTANT_FLAG_NO_REWARD");
    }

    // An Oblivion pet's strength is worked out from its monster's row, by the stock formulas.
    std::string check_breed(CHARACTER& dog) {
        Breed breed;
        if (!host_.study(kWildDog, breed)) return "mob 101 is no monster";
        const std::int64_t blow = CalcMeleeDamage(&dog, &dog, true);
        const bool fits =
            blow >= breed.blow_min - 1 && blow <= breed.blow_max + 1 && dog.GetPoint(POINT_DEF_GRADE) == breed.defence;
        return fits ? "" : "this tree has its own damage or defence; tune tamed_oblivion_power_percent";
    }

    std::string check_weakening(CHARACTER& dog) {
        const CharacterId id = gm_->GetPlayerID();
        const Vid vid = vid_of(&dog);
        const std::int64_t defence = dog.GetPoint(POINT_DEF_GRADE);
        const bool took_hold = host_.weaken(id, vid, "DEF_GRADE_BONUS", -1, 5000) && host_.stun(id, vid, 5000) &&
                               dog.GetPoint(POINT_DEF_GRADE) == defence - 1 && dog.IsAffectFlag(AFF_STUN);
        host_.weaken(0, vid, "DEF_GRADE_BONUS", 0, 0);
        host_.stun(0, vid, 0);
        if (!took_hold) return "AddAffect did nothing to a monster";
        return dog.GetPoint(POINT_DEF_GRADE) == defence && !dog.IsAffectFlag(AFF_STUN) ? "" : "they do not end";
    }

    void probe_taming() {
        LPCHARACTER dog = spawn_dog();
        if (dog == nullptr) return skip("taming", "run this again");
        const Vid vid = vid_of(dog);
        report("a monster's figures", check_breed(*dog));
        report("statuses on a monster", check_weakening(*dog));
        host_.take_monster(vid);
        report("a caught monster vanishes", find_body(vid) == nullptr ? "" : "it is still there");
    }

    void probe_fight() {
        LPCHARACTER dog = spawn_dog();
        if (dog == nullptr) return skip("the hooks of char_battle.cpp", "run this outside town, where monsters spawn");
        const std::uint64_t exp_before = hooks_[Hook::give_exp];
        const std::uint64_t wounds_before = hooks_[Hook::wound];
        probe("CHARACTER::Attack", Hook::attacks_pet, [&] { dog->Attack(gm_); });
        probe("CHARACTER::Damage", Hook::blocks_damage, [&] { fell(*dog); });
        report("CHARACTER::Damage, at the HP", hooks_[Hook::wound] > wounds_before ? "" : kNotReached);
        const std::uint64_t drops_before = hooks_[Hook::drops];
        probe("CHARACTER::Dead", Hook::dead, [&] { dog->Dead(gm_); });
        report("CHARACTER::Reward", hooks_[Hook::drops] > drops_before ? "" : kNotReached);
        report("GiveExp", hooks_[Hook::give_exp] > exp_before ? "" : kNotReached);
        probe_pets_kill();
        probe_taming();
    }

    // The last line waits for SQL.
    void check_setup() {
        const Rules* rules = host_.pets.rules();
        report("m2pets-db", host_.pets.is_linked() ? "" : "away: " + host_.link_trouble);
        report("stamp", stamp_slot_in_use(host_.config.stamp_skill_slot));
        if (rules != nullptr) {
            report("items", goods_without_row(*rules));
            report("item types", keys_of_another_type(*rules));
            report("item flags and limits", host_.item_rows.faults());
            report("mobs", pets_without_row(*rules));
            report("speeds", pets_too_slow(*rules));
            report("names", rows_without_name(*rules));
            report("wild homes", lures_without_monster(*rules));
            report("twins", rules->tamed.switched_on ? monsters_without_twin() : "");
        }
        const std::string totals = "selftest: " + std::to_string(passed_ + 1) + " ok, " + std::to_string(failed_) +
                                   " failed, " + std::to_string(skipped_) + " not tested";
        say("reading the quest table; if no total follows, this core's PLAYER_SQL cannot");
        Clients& clients = host_.clients;
        const CharacterId id = gm_->GetPlayerID();
        read_saved_flags(id, [&clients, id, totals](const Marks&) { clients.say_text(id, totals); });
    }

    TreeHost& host_;
    HookLog& hooks_;
    LPCHARACTER gm_;
    int passed_ = 0;
    int failed_ = 0;
    int skipped_ = 0;
};

}  // namespace tree
}  // namespace m2pets
