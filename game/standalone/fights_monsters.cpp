// The monsters' side of Fights: whom they go for, what pets do to them, and their deaths.
#include <algorithm>

#include "common/search.h"
#include "game/pets/geometry.h"
#include "game/standalone/drops.h"
#include "game/standalone/fights.h"
#include "game/standalone/item_kinds.h"
#include "game/standalone/maps.h"

namespace m2pets {
namespace {

constexpr std::int64_t kChaseReach = 30 * kMetre;
constexpr std::int64_t kStunMs = 6000;
constexpr std::int32_t kSpawnOffset = 150;
constexpr std::int64_t kRespawnMs = 3000;
constexpr std::int64_t kPoisonEveryMs = 1000;
constexpr int kWorthlessLevelGap = 16;
constexpr std::int64_t kWorthlessDropPercent = 1;  // as on a real server

void compute_points(Mob& monster) {
    const MonsterKind& breed = *monster.breed;
    Points& points = monster.points;
    points = Points();
    points[Point::ATT_GRADE_BONUS] = breed.attack;
    points[Point::DEF_GRADE_BONUS] = breed.defence;
    points[Point::RESIST_MAGIC] = breed.resist_magic_percent;
    if (breed.element != Element::none) points[resistance_to(breed.element)] = 50;
    if (breed.weakness != Element::none) points[resistance_to(breed.weakness)] = -50;
    for (const auto& [point, weakening] : monster.weakenings) points[point] += weakening.amount;
}

void drop_lapsed_weakenings(Mob& monster, std::int64_t now_ms) {
    auto& all = monster.weakenings;
    const std::size_t before = all.size();
    for (auto each = all.begin(); each != all.end();) each = each->second.until_ms <= now_ms ? all.erase(each) : ++each;
    if (all.size() != before) compute_points(monster);
}

bool may_chase(const Mob& monster, const Body& prey) {
    return is_within(kChaseReach, prey.position, monster.home) && !is_in_safe_zone(prey.position);
}

}  // namespace

Mob* Fights::open_to_pet_of(const Character& owner, Vid target) {
    Mob* monster = scene_.living_monster(target);
    const bool may = monster != nullptr && owner.hp > 0 && monster->position.map_index == owner.position.map_index;
    return may && !is_in_safe_zone(owner.position) && !is_in_safe_zone(monster->position) ? monster : nullptr;
}

bool Fights::pet_strikes(Character& owner, Vid pet, Vid target, std::int64_t damage, Strike how) {
    Mob* monster = open_to_pet_of(owner, target);
    if (monster == nullptr || scene_.pet(pet) == nullptr) return false;
    lower_hp(*monster, damage, how == Strike::blow ? pet : 0, &owner);
    return true;
}

void Fights::take_away(Vid target) {
    Mob* monster = scene_.living_monster(target);
    if (monster == nullptr) return;
    monster->hp = 0;
    monster->acts_at_ms = scene_.outside.now_ms() + kRespawnMs;
    scene_.vanish(*monster);
}

bool Fights::weaken(Vid target, Point point, const Weakening& weakening) {
    Mob* monster = scene_.living_monster(target);
    if (monster == nullptr) return false;
    monster->weakenings[point] = weakening;
    compute_points(*monster);
    return true;
}

bool Fights::stun(const Character& owner, Vid target, std::int64_t until_ms) {
    Mob* monster = open_to_pet_of(owner, target);
    if (monster == nullptr || monster->breed->is_boss()) return false;
    monster->stunned_until_ms = std::max(monster->stunned_until_ms, until_ms);
    scene_.move(*monster, monster->position, Gait::walk);
    return true;
}

bool Fights::push(const Character& owner, Vid pet, Vid target, std::int64_t distance) {
    Mob* monster = open_to_pet_of(owner, target);
    const Body* pusher = scene_.pet(pet);
    if (monster == nullptr || pusher == nullptr) return false;
    if (monster->breed->is_boss() || monster->breed->rank == MobRank::stone) return false;
    scene_.push(*monster, pusher->position, distance);
    return true;
}

bool Fights::spawn_beside(Character& gm, const MonsterKind& breed, std::size_t count) {
    std::vector<Mob>& all = scene_.monsters;
    const auto is_vacant = [](const Mob& slot) { return slot.leaves_at_ms != 0 && slot.hp == 0; };
    const auto vacant = static_cast<std::size_t>(std::count_if(all.begin(), all.end(), is_vacant));
    if (all.size() - vacant + count > kMonsters.size() + kSpawnedMax) return false;
    Position home = gm.position;
    home.x += home.x < kSpawnOffset ? kSpawnOffset : -kSpawnOffset;
    for (; count > 0; --count) {
        Mob* slot = find_where(all, is_vacant);
        Mob& monster = slot != nullptr ? *slot : all.emplace_back();
        spawn(monster, breed, home);
        monster.leaves_at_ms = scene_.outside.now_ms() + kSpawnedStayMs;
        gm.target = monster.vid;
    }
    return true;
}

std::int64_t Fights::lower_hp(Mob& monster, std::int64_t damage, Vid shown_attacker, Character* hunter) {
    damage = std::min(damage, monster.hp);
    monster.hp -= damage;
    scene_.tell_map(monster, Damaged{shown_attacker, monster.vid, damage, monster.hp});
    if (hunter == nullptr) return damage;
    monster.victim = monster.last_hitter = hunter->id;
    monster.hit_at_ms = scene_.outside.now_ms();
    if (monster.hp == 0) slay(monster, *hunter);
    return damage;
}

void Fights::slay(Mob& monster, Character& killer) {
    const bool rewards_players = module_.monster_dies(monster.vid);
    scene_.vanish(monster);
    monster.acts_at_ms = scene_.outside.now_ms() + kRespawnMs;
    if (!rewards_players) return;
    const MonsterKind& breed = *monster.breed;
    const std::int64_t purses = scene_.chance(killer.points[Point::GOLD_DOUBLE_BONUS]) ? 2 : 1;
    killer.gold = std::min(kGoldMax, killer.gold + purses * breed.gold);
    const bool is_worthless = killer.look.level >= breed.level + kWorthlessLevelGap;
    std::vector<ItemCount> dropped;
    module_.roll_drops(killer.id, {breed.vnum, breed.rank, breed.level, is_worthless ? kWorthlessDropPercent : 100},
                       dropped);
    for (const ItemCount& item : dropped) drop_item(scene_, module_.rules(), monster.position, item, killer);
    drop_item(scene_, module_.rules(), monster.position, {kPotionVnum, 1}, killer);
    reward_exp(killer, is_worthless ? 0 : breed.exp * exp_rate);
    kills.push_back({killer.id, breed.vnum});
}

void Fights::move_monsters() {
    const std::int64_t now_ms = scene_.outside.now_ms();
    for (Mob& monster : scene_.monsters) {
        drop_lapsed_weakenings(monster, now_ms);
        suffer_poison(monster, now_ms);
        if (monster.leaves_at_ms != 0 && now_ms >= monster.leaves_at_ms) take_away(monster.vid);
        if (now_ms < monster.acts_at_ms) continue;
        if (monster.hp == 0) {
            if (monster.leaves_at_ms == 0) spawn(monster, *monster.breed, monster.home);
        } else if (monster.victim != 0 && now_ms >= monster.stunned_until_ms && monster.breed->rank != MobRank::stone) {
            monster.acts_at_ms = now_ms + kMonsterBlowMs * 100 / monster.points.pace_percent(Point::ATT_SPEED);
            hit_back(monster);
        }
    }
}

// It never kills.
void Fights::suffer_poison(Mob& monster, std::int64_t now_ms) {
    if (monster.hp <= 1 || now_ms >= monster.poisoned_until_ms || now_ms < monster.poison_due_ms) return;
    monster.poison_due_ms = now_ms + kPoisonEveryMs;
    std::int64_t damage = monster.breed->max_hp / 100;
    if (scene_.character_with_id(monster.poisoner) != nullptr) {
        damage = module_.player_strikes(monster.poisoner, monster.vid, BlowKind::poison, damage);
    }
    damage = std::min(damage, monster.hp - 1);
    module_.monster_damaged(monster.vid, monster.poisoner, damage);
    lower_hp(monster, damage, 0, nullptr);
}

void Fights::spawn(Mob& monster, const MonsterKind& breed, Position home) {
    monster = Mob();
    monster.breed = &breed;
    monster.kind = EntityKind::monster;
    monster.look = {breed.vnum, breed.name, breed.level};
    monster.hp = breed.max_hp;
    monster.position = monster.home = home;
    compute_points(monster);
    scene_.appear(monster);
}

void Fights::hit_back(Mob& monster) {
    const Body* pet = scene_.pet(monster.chased_pet);
    if (pet != nullptr && !may_chase(monster, *pet)) pet = nullptr;
    Character* victim = scene_.character_with_id(monster.victim);
    const Body* prey = pet;
    if (prey == nullptr && victim != nullptr && victim->hp > 0 && may_chase(monster, *victim)) prey = victim;

    if (prey == nullptr) {
        monster.victim = 0;
        monster.chased_pet = 0;
        scene_.move(monster, monster.home, Gait::walk);
    } else if (!is_within(monster.breed->reach, prey->position, monster.position)) {
        const std::int64_t gap = monster.breed->reach - kMeleeReach;  // an archer keeps his distance
        scene_.move(monster, short_of(prey->position, monster.position, gap), Gait::run);
    } else if (pet != nullptr) {
        hit_pet(monster, pet->vid);
    } else if (exchange_blow(monster, *victim, monster.breed->is_ranged() ? AttackKind::bow : AttackKind::melee) > 0) {
        inflict(monster, *victim);
    }
}

void Fights::hit_pet(Mob& monster, Vid pet) {
    const MonsterKind& breed = *monster.breed;
    const std::int64_t blow = monster.points[Point::ATT_GRADE_BONUS] * scene_.roll(90, 110) / 100;
    const std::int64_t taken =
        module_.pet_takes_blow(monster.chased_pets_owner, std::max<std::int64_t>(1, blow), breed.element, monster.vid,
                               breed.is_ranged() ? BlowKind::ranged : BlowKind::melee);
    scene_.tell_map(monster, Damaged{monster.vid, pet, taken, 0});
}

void Fights::inflict(const Mob& monster, Character& victim) {
    const Venom venom = monster.breed->venom;
    const std::int64_t now_ms = scene_.outside.now_ms();
    if (victim.hp == 0) return;
    if (venom == Venom::poison) victim.poisoned_until_ms = now_ms + kVenomMs;
    if (venom == Venom::slow && victim.points[Point::IMMUNE_SLOW] <= 0) victim.slowed_until_ms = now_ms + kVenomMs;
    const bool may_stun = victim.points[Point::IMMUNE_STUN] <= 0 && victim.stunned_until_ms <= now_ms;
    if (venom == Venom::stun && may_stun && scene_.chance(kStunPercent)) {
        victim.stunned_until_ms = now_ms + kStunMs;
        scene_.move(victim, victim.position, Gait::walk);
    }
}

}  // namespace m2pets
