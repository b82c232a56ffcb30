// The stand-alone world, as quests see it.
#pragma once

#include "game/standalone/quest/quest_engine.h"
#include "game/standalone/scene.h"

namespace m2pets {

class QuestHost final : public QuestWorld {
public:
    QuestHost(Scene& scene, const Module& module) : scene_(scene), module_(module) {}

    std::string character_name(CharacterId id) override { return scene_.characters.at(id).look.name; }
    std::string item_name(Vnum item) override;
    std::string mob_name(Vnum mob) override;

    std::int32_t quest_flag(CharacterId id, const std::string& name) override;
    void set_quest_flag(CharacterId id, const std::string& name, std::int32_t value) override;

    bool change_yang(CharacterId id, std::int64_t change) override;
    bool add_items(CharacterId id, Vnum item, std::uint32_t count) override;
    bool remove_items(CharacterId id, Vnum item, std::uint32_t count) override;

    void send_chat(CharacterId id, const std::string& line) override;
    void send_page(CharacterId id, const QuestPage& page) override;

private:
    Scene& scene_;
    const Module& module_;
};

}  // namespace m2pets
