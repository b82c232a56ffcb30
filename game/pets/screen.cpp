#include "game/pets/screen.h"

namespace m2pets {

void tell(Core& core, const Owner& owner, ReplyTo reply_to, bool ok, const Notice& notice) {
    if (!ok) core.link.count_refusal(notice.key);
    if (reply_to == 0) {
        Announcement announcement;
        announcement.ok = ok;
        announcement.notice = notice;
        return show(core, owner, announcement);
    }
    Answer answer;
    answer.serial = reply_to;
    answer.ok = ok;
    answer.notice = notice;
    show(core, owner, answer);
}

std::vector<PetInfo> describe_pets(Core& core, const Owner& owner, const std::function<bool(const Pet&)>& is_wanted) {
    const Situation now = core.situation(owner);
    std::vector<PetInfo> infos;
    for (const Pet* pet : now.pets) {
        if (is_token(*pet) || (is_wanted && !is_wanted(*pet))) continue;
        infos.push_back(describe(*pet, *core.rules, now.moment, now.around.owner_level, pet->id == now.out_id));
    }
    return infos;
}

void show_pet(Core& core, const Owner& owner, const Pet& pet) {
    if (!owner.greeted || is_token(pet)) return;
    show(core, owner, describe(pet, *core.rules, core.moment(), core.host.level(owner.id), pet.id == owner.out.id));
}

void show_exp(Core& core, const Owner& owner, const Pet& pet) {
    ExpUpdate update;
    update.mob_exp = pet.mob_exp;
    show(core, owner, update);
}

void show_pets(Core& core, const Owner& owner, const std::function<bool(PetId)>& is_news) {
    if (!owner.greeted || !owner.loaded) return;
    PetList list;
    for (const Pet* pet : core.situation(owner).pets) {
        if (is_token(*pet)) continue;
        list.ids.push_back(pet->id);
        if (!is_news || is_news(pet->id)) show_pet(core, owner, *pet);
    }
    show(core, owner, list);
}

void show_catalog(Core& core, const Owner& owner) {
    Catalog part;
    const auto add = [&](CatalogTable table, std::size_t id, const std::string& key, const std::string& name,
                         const std::string& detail) {
        if (part.entries.size() == kCatalogEntriesMax) {
            show(core, owner, part);
            part.entries.clear();
        }
        part.entries.emplace_back();
        CatalogEntry& entry = part.entries.back();
        entry.table = table;
        entry.id = static_cast<std::uint32_t>(id);
        entry.key = key;
        entry.name = name;
        entry.detail = detail;
        return &entry;
    };
    const Rules& rules = *core.rules;
    for (const ItemRule& row : rules.items) add(CatalogTable::item, row.vnum, row.key, row.name, name_of(row.use));
    for (const Species& row : rules.species) {
        add(CatalogTable::species, row.id, row.key, row.name, "")->vnum = row.seal_vnum;
    }
    for (const BonusRule& row : rules.bonuses) add(CatalogTable::bonus, row.id, row.key, row.name, "");
    for (const SkillRule& row : rules.skills) {
        add(CatalogTable::skill, row.id, row.key, row.name, row.unit)->vnum = row.book_vnum;
    }
    for (const Skin& row : rules.companions.skins) add(CatalogTable::skin, row.id, row.key, row.name, "");
    for (const CompanionSpecies& row : rules.companions.species) {
        add(CatalogTable::companion, row.id, row.key, row.name, "");
        for (const Ability& ability : row.fighter.abilities) {
            add(CatalogTable::ability, row.id, ability.key, ability.name, name_of(ability.step.primitive));
        }
    }
    for (const TamedSpecies& row : rules.tamed.species) {
        add(CatalogTable::tamed, row.id, row.key, row.name, "")->vnum = row.egg_vnum;
    }
    for (const TamedSkill& row : rules.tamed.skills) {
        add(CatalogTable::tamed_skill, row.id, row.key, row.name, name_of(row.role));
    }
    for (const StatusRule& row : rules.combat.statuses) add(CatalogTable::status, row.id, row.key, row.name, "");
    for (std::size_t i = 0; i < rules.stages.size(); ++i) {
        add(CatalogTable::stage, i, rules.stages[i].key, rules.stages[i].name, "");
    }
    for (std::size_t i = 0; i < rules.types.size(); ++i) {
        add(CatalogTable::type, i + 1, rules.types[i].key, rules.types[i].name, "");
    }
    show(core, owner, part);
}

}  // namespace m2pets
