// curves.csv and skills.csv.
#include "db/rules/draft.h"

namespace m2pets {
namespace {

// The ways in which a client can print a value.
const std::vector<std::string>& units() {
    static const std::vector<std::string> names =
        split_names("percent, tenth_percent, points, metre, hp, damage, tenth_second");
    return names;
}

void check_passive(const SkillRule& skill, Row& row) {
    const std::string unused = "a passive skill has no use for this; leave the cell empty";
    row.require(!row.text("apply").empty(), {"apply"}, "a passive skill needs a name from host_bonuses.csv");
    row.require(skill.trigger == SkillTrigger::none, {"trigger"}, unused);
    row.require(skill.trigger_percent == 0, {"trigger_percent"}, unused);
    row.require(skill.cooldown_s == 0, {"cooldown_s"}, unused);
    row.require(row.text("chance").empty(), {"chance"}, unused);
    row.require(!skill.value_is_chance, {"value_is_chance"}, unused);
}

void check_active(const SkillRule& skill, Row& row) {
    const std::string unused = "only a passive skill uses this; leave the cell empty";
    row.require(row.text("apply").empty(), {"apply"}, unused);
    row.require(skill.apply_divisor == 1, {"apply_divisor"}, unused);
    row.require(skill.trigger != SkillTrigger::none, {"trigger"}, "an active skill needs a trigger");
    row.require(skill.effect != SkillEffect::strike || skill.trigger == SkillTrigger::owner_hits, {"trigger"},
                "a strike needs a target, so its trigger must be owner_hits");
    const bool needs_percent = skill.trigger == SkillTrigger::hp_below;
    row.require(needs_percent == (skill.trigger_percent > 0), {"trigger_percent", "trigger"},
                needs_percent ? "the trigger hp_below needs a percent above 0"
                              : "only the trigger hp_below uses this; leave the cell empty");
    row.require(skill.cooldown_s > 0, {"cooldown_s"}, "an active skill needs a cooldown of 1 second or more");
    row.require(row.text("chance").empty() == skill.value_is_chance, {"chance", "value_is_chance"},
                "an active skill needs either a curve here or a yes in value_is_chance, and not both");
}

}  // namespace

void read_skills(Draft& draft) {
    draft.curves = read_records<Curve>(draft.tables.curves);
    draft.tables.curves.index_keys("key", draft.mistakes);

    Table& skills = draft.tables.skills;
    draft.rules.skills = read_records(skills, "id", &SkillRule::id);
    skills.index_keys("key", draft.mistakes);
    const std::vector<Vnum> books = pair_with_items(draft, skills, "book", ItemUse::skill_book);
    for (std::size_t index = 0; index < skills.rows.size(); ++index) {
        SkillRule& skill = draft.rules.skills[index];
        Row& row = skills.rows[index];
        skill.book_vnum = books[index];
        skill.apply = find_host_bonus(draft, row);
        skill.unit = units()[row.choice("unit", units()).value_or(0)];
        skill.curve = find_curve(draft, row, "curve").value_or(Curve());
        skill.chance = find_curve(draft, row, "chance").value_or(Curve());
        if (!row.is_sound("effect")) continue;
        (skill.effect == SkillEffect::passive ? check_passive : check_active)(skill, row);
    }
}

std::optional<Curve> find_curve(const Draft& draft, Row& row, const std::string& column) {
    const auto found = draft.tables.curves.find(row, column);
    return found ? std::optional(draft.curves[*found]) : std::nullopt;
}

}  // namespace m2pets
