// Writes a folder of rules over the owner's own, with the old system's figures wherever ours would hurt a pet.
#include <iostream>

#include "admin/import/reader.h"
#include "admin/import/report.h"
#include "admin/import/terms.h"
#include "common/search.h"
#include "db/rules/spelling.h"
#include "db/rules/tables.h"
#include "db/rules/text.h"

namespace m2pets::importing {
namespace {

namespace fs = std::filesystem;
using std::to_string;
using Cells = std::vector<std::string>;

constexpr std::int64_t kCurveDivisor = 1000;
constexpr const char* kFirstLine = "# The rules of the base, changed where imported pets would otherwise be worse off.";

const char* yes_or_no(bool flag) { return flag ? "yes" : "no"; }

class RuleDraft {
public:
    RuleDraft(Terms terms, const fs::path& base, fs::path folder)
        : terms_(std::move(terms)),
          rules_(terms_.rules),
          tables_(read_tables(read_settings(base, mistakes_), mistakes_)),
          folder_(std::move(folder)) {}

    void write_settings(const fs::path& base) {
        std::ofstream out(folder_ / kSettingsFile);
        out << kFirstLine << "\nbase = \"" << replaced(replaced(base.string(), "\\", "\\\\"), "\"", "\\\"")
            << "\"\n\ngm_only = true  # for the trial; remove it to let players in\n";
        if (terms_.format.life_is_in_row && rules_.settings.life_runs == LifeRuns::always) {
            out << "life_runs = \"summoned\"  # or pets that are put away would starve\n";
        }
        if (terms_.format.is_public()) out << "summon_above_owner = true\n";
        if (terms_.mapping.skill_level_max > rules_.settings.skill_level_max) {
            rules_.settings.skill_level_max = static_cast<std::uint32_t>(terms_.mapping.skill_level_max);
            out << "skill_level_max = " << rules_.settings.skill_level_max << "\n";
        }
    }

    void write_levels() {
        const auto ours = static_cast<std::int64_t>(rules_.levels.size());
        if (terms_.mapping.level_exp.empty() && terms_.mapping.level_max <= ours) return;
        std::vector<Cells> rows;
        for (std::int64_t level = 1; level <= std::max(ours, terms_.mapping.level_max); ++level) {
            const LevelCost cost = old_level_cost(terms_, level);
            rows.push_back({to_string(level), to_string(cost.mob_exp), to_string(cost.item_exp)});
        }
        write("levels.csv", "level,mob_exp,item_exp", rows, "the old EXP table and level cap");
    }

    void write_stages() {
        const bool is_public = terms_.format.is_public();
        bool differs = is_public;
        std::vector<Cells> rows;
        for (Stage stage : rules_.stages) {
            const std::size_t index = rows.size();
            if (index > 0 && index <= kOldLastStage) {
                const auto gate = static_cast<std::uint16_t>(terms_.mapping.evolves_at[index - 1]);
                // A full bar takes the pet into the next level, which must exist and not be past the next gate.
                const bool has_room =
                    gate < (index < kOldLastStage ? terms_.mapping.evolves_at[index] : terms_.mapping.level_max);
                differs = differs || gate != stage.at_level;
                stage.at_level = gate;
                stage.needs_full_exp = stage.needs_full_exp && !is_public && has_room;
                stage.above_age_days = is_public ? 0 : stage.above_age_days;
            }
            rows.push_back({to_string(index + 1), stage.key, stage.name, to_string(stage.look),
                            yes_or_no(stage.learns_skills || (index > 0 && terms_.format.learns_early)),
                            to_string(stage.at_level), yes_or_no(stage.needs_full_exp), to_string(stage.above_age_days),
                            to_string(stage.yang)});
        }
        if (!differs) return;
        write("stages.csv", "stage,key,name,look,learns_skills,at_level,needs_full_exp,above_age_days,yang", rows,
              "the old levels for evolving");
    }

    void write_bonuses() {
        std::vector<Cells> added;
        bool grows_more = false;
        for (std::size_t index = 0; index < kOldBonuses; ++index) {
            const std::string& apply = terms_.mapping.applies[index];
            const bool as_points = is_given_as_points(apply);
            const BonusRule* bonus = find_where(rules_.bonuses, [&](const BonusRule& rule) {
                return rule.apply == apply && rule.adds_points == as_points;
            });
            if (bonus == nullptr) {
                require_host_bonus(apply);
                const auto id = static_cast<std::uint16_t>(rules_.bonuses.empty() ? 1 : rules_.bonuses.back().id + 1);
                const std::string name = apply == "ATT_GRADE_BONUS" ? "Attack" : apply;
                bonus = &rules_.bonuses.emplace_back(BonusRule{id, "old_" + folded(name), name, apply, as_points});
                added.push_back({to_string(id), bonus->key, name, apply, yes_or_no(as_points)});
            }
            grows_more = raise_growth(index, bonus->id) || grows_more;
        }
        write("bonuses.add.csv", "id,key,name,apply,adds_points", added, "bonuses that the rules lack");
        std::vector<Cells> rows;
        for (const GrowthType& type : rules_.types) {
            for (const BonusGrowth& growth : type.growth) {
                rows.push_back({type.key, rules_.bonus_with_id(growth.bonus_id)->key, to_string(growth.every_levels),
                                to_string(growth.start_min_tenths), to_string(growth.start_max_tenths),
                                to_string(growth.step_min_tenths), to_string(growth.step_max_tenths)});
            }
        }
        if (!grows_more) return;
        write("growth.csv", "type,bonus,every_levels,start_min_tenths,start_max_tenths,step_min_tenths,step_max_tenths",
              rows, "the old steps of bonuses");
    }

    // Gives the keys of the skills that now follow their old values.
    std::set<std::string> write_skills() {
        std::map<std::string, std::vector<std::int64_t>> values_by_key;
        for (const auto& [number, skill] : terms_.mapping.skills) {
            if (skill.values.empty()) continue;
            std::vector<std::int64_t>& most = values_by_key.try_emplace(skill.key, skill.values).first->second;
            for (std::size_t at = 0; at < most.size(); ++at) most[at] = std::max(most[at], skill.values[at]);
        }
        std::set<std::string> keys;
        std::vector<Cells> curves;
        for (const auto& [key, values] : values_by_key) {
            keys.insert(key);
            curves.push_back(fit_curve(*find_by(rules_.skills, &SkillRule::key, key), values));
        }
        if (keys.empty()) return keys;
        write("curves.add.csv", "key,a,b,c,power,divisor", curves, "the old values of skills");
        const std::string header =
            "curve,key,id,name,book,effect,unit,apply,apply_divisor,trigger,trigger_percent,cooldown_s,chance,value_is_"
            "chance";
        std::vector<Cells> rows = rows_of(tables_.skills, header);
        for (Cells& row : rows) {
            if (keys.count(folded(row[1])) != 0) row[0] = "old_" + folded(row[1]);
        }
        write("skills.csv", header, rows, "skills that use those values");
        return keys;
    }

    // A talent would override an old curve. A specialised skill takes the talent of another species.
    void write_talents(const std::set<std::string>& on_old_curves, const std::set<Cells>& specialised) {
        std::string header = "species,skill";
        for (std::size_t type = 1; type <= rules_.types.size(); ++type) header += "," + talent_column(type);
        std::vector<Cells> rows = rows_of(tables_.talents, header);
        for (Cells& row : rows) std::transform(row.begin(), row.end(), row.begin(), folded);
        const std::vector<Cells> before = rows;
        for (const Cells& wanted : specialised) {
            const Cells* model = find_where(before, [&](const Cells& row) { return row[1] == wanted[1]; });
            const auto is_there = [&](const Cells& row) { return row[0] == wanted[0] && row[1] == wanted[1]; };
            if (model != nullptr && find_where(before, is_there) == nullptr) rows.emplace_back(*model)[0] = wanted[0];
        }
        erase_where(rows, [&](const Cells& row) { return on_old_curves.count(row[1]) != 0; });
        if (rows != before) write("talents.csv", header, rows, "talents that fit the old skills", true);
    }

private:
    void require_host_bonus(const std::string& apply) const {
        std::vector<std::string> known;
        for (const Row& row : tables_.host_bonuses.rows) known.push_back(row.text("apply"));
        const std::string meant = closest(apply, known);
        if (folded(meant) == folded(apply)) return;
        throw std::runtime_error("the mapping names the bonus " + in_quotes(apply) +
                                 ", which is not in the rules' host_bonuses.csv" +
                                 did_you_mean(meant, "; if your server has that APPLY_, add it to rules of your own"));
    }

    // A pet of the public system brings its own step, so there only a new bonus needs rows.
    bool raise_growth(std::size_t index, std::uint16_t bonus_id) {
        bool changed = false;
        for (std::size_t type = 1; type <= rules_.types.size(); ++type) {
            BonusGrowth was = old_growth(terms_, type, index);
            was.bonus_id = bonus_id;
            std::vector<BonusGrowth>& rows = rules_.types[type - 1].growth;
            BonusGrowth* ours = find_by(rows, &BonusGrowth::bonus_id, bonus_id);
            if (ours == nullptr) {
                rows.push_back(was);
            } else if (!terms_.format.is_public() &&
                       (ours->every_levels > was.every_levels ||
                        ours->step_min_tenths + ours->step_max_tenths < was.step_min_tenths + was.step_max_tenths)) {
                *ours = was;
            } else {
                continue;
            }
            changed = true;
        }
        return changed;
    }

    // The lowest line with the old mean slope that is nowhere below an old value.
    Cells fit_curve(const SkillRule& skill, const std::vector<std::int64_t>& values) const {
        const std::int64_t scale = kCurveDivisor * skill.apply_divisor;
        const std::int64_t slope = values.back() * scale / rules_.settings.skill_level_max;
        std::int64_t start = 0;
        std::int64_t level = 0;
        for (const std::int64_t value : values) {
            start = std::max(start, value * scale - slope * our_skill_level(terms_, ++level));
        }
        return {"old_" + skill.key, to_string(start), "0", to_string(slope), "1", to_string(kCurveDivisor)};
    }

    static std::vector<Cells> rows_of(const Table& table, const std::string& header) {
        std::vector<Cells> rows;
        for (const Row& row : table.rows) {
            Cells& cells = rows.emplace_back();
            for (const std::string& column : split(header, ',')) cells.push_back(row.text(column));
        }
        return rows;
    }

    void write(const char* name, const std::string& header, const std::vector<Cells>& rows, const char* what,
               bool even_if_empty = false) const {
        if (rows.empty() && !even_if_empty) return;
        CsvFile file(folder_ / name, header);
        for (const Cells& row : rows) file.add(row);
        file.finish();
        std::cout << "  " << name << ": " << what << "\n";
    }

    Terms terms_;
    Rules& rules_;
    Mistakes mistakes_;
    Tables tables_;
    fs::path folder_;
};

// Pairs of a species' key and a skill's.
std::set<Cells> find_specialised(OldServer& server, const Terms& terms) {
    std::set<Cells> found;
    if (terms.format.family != Family::pet) return found;
    for_each_pet(server, terms.format, [&](const OldPet& pet) {
        const auto species = terms.mapping.species.find(whole_seal_vnum(pet.seal_vnum));
        for (const OldSkill& skill : pet.skills) {
            const auto mapped = terms.mapping.skills.find(skill.number);
            if (skill.specialised != 0 && species != terms.mapping.species.end() &&
                mapped != terms.mapping.skills.end()) {
                found.insert(Cells{species->second, mapped->second.key});
            }
        }
    });
    return found;
}

// An earlier draft holds the answers of its time, and rows that this one would add again.
fs::path without_earlier_draft(const fs::path& rules) {
    Mistakes mistakes;
    const std::vector<RuleFolder> folders = read_settings(rules, mistakes).folders;
    const std::string text = RuleFolder{rules, ""}.read(kSettingsFile, kSettingsBytesMax, mistakes).value_or("");
    if (folders.size() < 2 || !starts_with(text, kFirstLine)) return rules;
    std::cout << rules.string()
              << " is an earlier draft, so this one builds on its base. Copy over any edits of yours.\n";
    return fs::absolute(folders[folders.size() - 2].path);
}

void write_draft(OldServer& server, const Terms& terms, const fs::path& base, const fs::path& folder) {
    std::cout << "Drafting " << folder.string() << " over " << base.string()
              << ":\n  settings.toml: for GMs only at first\n";
    RuleDraft draft(terms, base, folder);
    draft.write_settings(base);
    draft.write_levels();
    draft.write_stages();
    draft.write_bonuses();
    draft.write_talents(draft.write_skills(), find_specialised(server, terms));
    checked_rules(folder);
}

}  // namespace

void draft_rules(Options options, const fs::path& folder) {
    OldServer server(options.config.mysql, read_source(options.mapping));
    options.config.db.rules = without_earlier_draft(options.config.db.rules);
    const Terms terms = load_terms(options, server);
    if (!fs::create_directories(folder)) {
        throw std::runtime_error(folder.string() + " exists already; name a new folder");
    }
    try {
        write_draft(server, terms, options.config.db.rules, folder);
    } catch (const std::exception& error) {
        fs::remove_all(folder);  // half a draft could pass the check, and be used
        throw std::runtime_error(std::string("nothing was drafted: ") + error.what());
    }
    std::cout << "They pass the check. To use them, put this under [db] in m2pets.toml:\n  rules = "
              << fs::absolute(folder) << "\n";
}

}  // namespace m2pets::importing
