#include "game/standalone/vitals.h"

#include <algorithm>

namespace m2pets {

std::int64_t exp_to_leave(std::uint16_t level) {
    const std::int64_t wide = level;
    return 300 * wide * wide + 15 * wide * wide * wide * (wide - 1);
}

void compute_points(Character& character, Module& module) {
    const std::int64_t level = character.look.level;
    Points& points = character.points;
    points = Points();
    points[Point::MAX_HP] = 900 + 100 * level;
    points[Point::MAX_SP] = 180 + 20 * level;
    points[Point::DEF_GRADE_BONUS] = 10 + 3 * level;
    points[Point::ATT_GRADE_BONUS] = 30 + 8 * level;
    points[Point::RESIST_MAGIC] = level / 4;
    for (const Point stat : {Point::STR, Point::CON, Point::INT, Point::DEX}) points[stat] = base_stat(level);
    module.apply_bonuses(character.id);
    const auto gained = [&](Point stat) { return std::clamp<std::int64_t>(points[stat] - base_stat(level), 0, 1000); };
    points[Point::ATT_GRADE_BONUS] += 2 * gained(Point::STR);
    points[Point::MAX_HP] += 40 * gained(Point::CON);
    points[Point::MAX_SP] += 20 * gained(Point::INT);
    points[Point::DODGE] += gained(Point::DEX);
    character.hp = std::min(character.hp, points[Point::MAX_HP]);
    character.sp = std::min(character.sp, points[Point::MAX_SP]);
    character.unshown = true;
}

void recover(Character& character, std::int64_t hp, std::int64_t sp) {
    if (character.hp == 0) return;
    const std::int64_t hp_gained = std::min(hp, character.points[Point::MAX_HP] - character.hp);
    const std::int64_t sp_gained = std::min(sp, character.points[Point::MAX_SP] - character.sp);
    character.hp += hp_gained;
    character.sp += sp_gained;
    if (hp_gained != 0 || sp_gained != 0) character.note_change();
}

void refill(Character& character) {
    character.hp = character.points[Point::MAX_HP];
    character.sp = character.points[Point::MAX_SP];
    character.note_change();
}

void end_bad_statuses(Character& character) {
    character.poisoned_until_ms = 0;
    character.slowed_until_ms = 0;
    character.stunned_until_ms = 0;
    character.unshown = true;
}

}  // namespace m2pets
