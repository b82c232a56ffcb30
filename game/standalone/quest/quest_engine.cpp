#include "game/standalone/quest/quest_engine.h"

#include <algorithm>
#include <utility>

#include "common/search.h"
#include "game/pets/lua/dialogue_text.h"
#include "game/pets/lua/growthpet.h"
#include "game/pets/lua/script_events.h"
#include "game/standalone/quest/page_text.h"
#include "game/standalone/quest/quest_library.h"

namespace m2pets {
namespace quest {
namespace {

constexpr int kStateChangesMax = 32;  // in a row; `enter` handlers could pass a player around for ever
constexpr int kLogLinesMax = 16;      // from one suspension to the next

}  // namespace

class Runner : public ScriptHost, public EventListener {
public:
    Runner(const std::string& folder, Module& module, Host& host, QuestWorld& world)
        : module_(module), scene_{host, world} {
        define_stock_functions(sandbox_, scene_);
        for (const LuaFunction* function = growthpet_functions(); function->name != nullptr; ++function) {
            sandbox_.define(std::string("growthpet.") + function->name, function->func);
        }
        library_.load(folder, sandbox_);
    }

    Module& module() override { return module_; }
    CharacterId character() override { return scene_.player->id; }
    void log(const std::string& line) override {
        if (++log_lines_ <= kLogLinesMax) scene_.host.log(line);
    }

    bool can_hear(CharacterId character) override { return !player(character)->suspended; }
    void raise_timer(CharacterId character, const std::string& name) override {
        raise(*player(character), {QuestEvent::timer, name});
    }

    void queue(const Player& to, const ScriptEvent& event) {
        if (library_.handlers({QuestEvent::timer, timer_name(event.kind)}).empty() || events_.add(to.id, event)) return;
        scene_.host.log("too many pet events wait for character " + std::to_string(to.id) + "; one is dropped");
    }

    Player* player(CharacterId character) {
        const auto found = scene_.players.find(character);
        return found == scene_.players.end() ? nullptr : &found->second;
    }

    void login(CharacterId character) {
        Player& entered = scene_.players[character] = Player();
        entered.id = character;
        raise(entered, {QuestEvent::login, ""});
        raise(entered, {QuestEvent::letter, ""});
    }

    void logout(Player& leaving) {
        leaving.suspended.reset();
        raise(leaving, {QuestEvent::logout, ""});
        leaving.suspended.reset();
        events_.deliver_last(leaving.id, *this);
        scene_.players.erase(CharacterId{leaving.id});
    }

    // Runs each quest's handler, or only one quest's. Events are dropped while a dialogue waits for its answer.
    bool raise(Player& to, const Trigger& trigger, const Subject& subject = {}, const Quest* only = nullptr) {
        bool ran = false;
        for (const Handler& handler : library_.handlers(trigger)) {
            if (to.suspended) break;
            if ((only != nullptr && handler.quest != only) || !applies(to, handler, subject)) continue;
            run(to, handler, subject, trigger.event == QuestEvent::click || trigger.event == QuestEvent::take);
            ran = true;
        }
        return ran;
    }

    bool use_item(Player& user, Vnum vnum) {
        const std::vector<Item> items = scene_.host.items(user.id);
        const Item* item = find_where(items, [&](const Item& held) { return held.vnum == vnum && !held.is_locked; });
        return item != nullptr && raise(user, {QuestEvent::use, std::to_string(vnum)}, {0, *item});
    }

    bool hand_item(Player& giver, Vnum npc, ItemId id) {
        const std::vector<Item> items = scene_.host.items(giver.id);
        const Item* item = find_by(items, &Item::id, id);
        giver.suspended.reset();
        return item != nullptr && raise(giver, {QuestEvent::take, std::to_string(npc)}, {npc, *item});
    }

    bool click(Player& clicker, Vnum npc) {
        clicker.suspended.reset();
        Dialogue menu;
        menu.subject.npc = npc;
        for (const Handler& handler : library_.handlers({QuestEvent::chat, std::to_string(npc)})) {
            offer(clicker, handler, menu);
        }
        if (menu.chat_entries.empty()) return raise(clicker, {QuestEvent::click, std::to_string(npc)}, menu.subject);
        menu.page.prompt = Prompt::menu;
        menu.page.choices.emplace_back("Close");
        scene_.world.send_page(clicker.id, menu.page);
        clicker.suspended = std::move(menu);
        return true;
    }

    bool answer(Player& from, std::uint32_t choice, const std::string& text) {
        if (!from.suspended) return false;
        Dialogue dialogue = std::move(*from.suspended);
        from.suspended.reset();
        if (dialogue.coroutine) {
            // Like a real host, this passes on a choice that is not in the menu.
            const Prompt prompt = dialogue.page.prompt;
            ScriptValue given;
            if (prompt == Prompt::menu) given = choice;
            if (prompt == Prompt::text) given = cut_to_bytes(text, kInputBytesMax);
            carry_on(from, std::move(dialogue), given, true);
        } else if (choice >= 1 && choice <= dialogue.chat_entries.size()) {
            run(from, *dialogue.chat_entries[choice - 1], dialogue.subject, true);
        } else {
            scene_.world.send_page(from.id, {});
        }
        return true;
    }

    void pulse() {
        events_.deliver(*this);
        const std::int64_t now_ms = scene_.host.now_ms();
        for (auto& entry : scene_.players) {
            if (!entry.second.suspended) fire_a_timer(entry.second, now_ms);
        }
    }

private:
    std::int32_t state_of(const Player& of, const Quest& quest) {
        return scene_.world.quest_flag(of.id, quest.status_flag);
    }

    ScriptStop resume(Player& with, Dialogue& dialogue, const ScriptValue& answer) {
        dialogue.page = {};
        dialogue.picture_lines = 0;
        dialogue.chat_lines = 0;
        log_lines_ = 0;
        scene_.player = &with;
        scene_.dialogue = &dialogue;
        set_script_host(this);
        ScriptStop stop = sandbox_.resume(dialogue.coroutine, answer);
        set_script_host(nullptr);
        scene_.player = nullptr;
        scene_.dialogue = nullptr;
        if (stop.kind == ScriptStop::Kind::failed) scene_.host.log(stop.text);
        return stop;
    }

    Dialogue begin(const Handler& handler, Chunk chunk, const Subject& subject) {
        Dialogue dialogue;
        dialogue.subject = subject;
        dialogue.quest = handler.quest;
        dialogue.coroutine = sandbox_.start(chunk);
        return dialogue;
    }

    // A `with` or a chat label.
    ScriptStop evaluate(Player& with, const Handler& handler, Chunk expression, const Subject& subject) {
        if (expression == kNoChunk) return {ScriptStop::Kind::finished, true, ""};
        Dialogue dialogue = begin(handler, expression, subject);
        ScriptStop stop = resume(with, dialogue, {});
        if (stop.kind == ScriptStop::Kind::suspended) {
            scene_.host.log(ScriptArguments::script_position(dialogue.coroutine.get()) + ": `with` cannot prompt");
        }
        return stop;
    }

    bool applies(Player& to, const Handler& handler, const Subject& subject) {
        const Quest& quest = *handler.quest;
        if (state_of(to, quest) != handler.state) return false;
        const bool has_begun = handler.state != 0 || to.begun.count(&quest) != 0;
        return has_begun || evaluate(to, handler, quest.condition, subject).gave_true;
    }

    void offer(Player& to, const Handler& handler, Dialogue& menu) {
        if (!applies(to, handler, menu.subject) || !evaluate(to, handler, handler.condition, menu.subject).gave_true)
            return;
        const ScriptStop label = evaluate(to, handler, handler.label, menu.subject);
        if (label.kind != ScriptStop::Kind::finished) return;
        if (label.text.empty() || label.text.find_first_of(kMenuLabelBreakers) != std::string::npos) {
            return scene_.host.log(handler.quest->file + ": a chat label is missing, or holds `|`, `;` or `]`");
        }
        if (count_characters(label.text) > kMenuLabelCharactersMax) {
            return scene_.host.log(handler.quest->file +
                                   ": a chat label of more than 34 characters is wider than its button");
        }
        if (menu.chat_entries.size() + 1 == kStockButtonsMax) {
            return scene_.host.log(handler.quest->file +
                                   ": a client shows more than 6 chat entries of one NPC wrongly");
        }
        menu.page.choices.push_back(menu_label(label.text));
        menu.chat_entries.push_back(&handler);
    }

    void run(Player& with, const Handler& handler, const Subject& subject, bool page_is_awaited) {
        with.begun.insert(handler.quest);
        Dialogue dialogue = begin(handler, handler.body, subject);
        dialogue.state_at_start = state_of(with, *handler.quest);
        carry_on(with, std::move(dialogue), {}, page_is_awaited);
    }

    void carry_on(Player& with, Dialogue dialogue, const ScriptValue& answer, bool page_is_awaited) {
        ScriptStop stop = resume(with, dialogue, answer);
        // A real host would run the next subscriber on top of the open dialogue.
        if (stop.kind == ScriptStop::Kind::suspended && current_script_event() != nullptr) {
            scene_.host.log(ScriptArguments::script_position(dialogue.coroutine.get()) +
                            ": a pet event's handler cannot prompt; start a timer that does");
            stop.kind = ScriptStop::Kind::failed;
        }
        if (stop.kind == ScriptStop::Kind::failed) dialogue.page = {};
        const bool waits = stop.kind == ScriptStop::Kind::suspended;
        if (waits || page_is_awaited || !dialogue.page.lines.empty()) scene_.world.send_page(with.id, dialogue.page);
        if (waits) {
            with.suspended = std::move(dialogue);
        } else if (state_of(with, *dialogue.quest) != dialogue.state_at_start) {
            change_state(with, *dialogue.quest, dialogue.state_at_start);
        }
    }

    void change_state(Player& of, const Quest& quest, std::int32_t old_state) {
        const bool is_first = state_changes_ == 0;
        if (++state_changes_ == kStateChangesMax) scene_.host.log(quest.file + ": the states change without end");
        if (state_changes_ < kStateChangesMax) {
            const std::int32_t new_state = state_of(of, quest);
            for (const Handler& handler : library_.handlers({QuestEvent::leave, ""})) {
                if (handler.quest == &quest && handler.state == old_state) run(of, handler, {}, false);
            }
            // A handler that moves on again has already raised the later state's events.
            for (const QuestEvent event : {QuestEvent::enter, QuestEvent::letter}) {
                if (state_of(of, quest) == new_state) raise(of, {event, ""}, {}, &quest);
            }
        }
        if (is_first) state_changes_ = 0;
    }

    // One a pulse, the earliest first, so that a timer which restarts itself cannot hold the pulse.
    void fire_a_timer(Player& of, std::int64_t now_ms) {
        const auto earliest = std::min_element(of.timers.begin(), of.timers.end(), [](const auto& a, const auto& b) {
            return a.second.due_ms < b.second.due_ms;
        });
        if (earliest == of.timers.end() || earliest->second.due_ms > now_ms) return;
        const Trigger trigger{QuestEvent::timer, earliest->first};
        earliest->second.due_ms = now_ms + earliest->second.period_ms;
        if (earliest->second.period_ms == 0) of.timers.erase(earliest);
        raise(of, trigger);
    }

    Module& module_;
    Sandbox sandbox_;  // before the scene, whose dialogues live in it
    Scene scene_;
    QuestLibrary library_;
    ScriptEvents events_;
    int state_changes_ = 0;
    int log_lines_ = 0;
};

}  // namespace quest

using quest::Player;
using quest::QuestEvent;

QuestEngine::QuestEngine(const std::string& folder, Module& module, Host& host, QuestWorld& world)
    : runner_(std::make_unique<quest::Runner>(folder, module, host, world)) {}

QuestEngine::~QuestEngine() = default;

void QuestEngine::pulse() { runner_->pulse(); }

void QuestEngine::login(CharacterId character) { runner_->login(character); }

void QuestEngine::logout(CharacterId character) {
    if (Player* player = runner_->player(character)) runner_->logout(*player);
}

void QuestEngine::level_up(CharacterId character) {
    if (Player* player = runner_->player(character)) runner_->raise(*player, {QuestEvent::levelup, ""});
}

void QuestEngine::kill(CharacterId character, Vnum mob) {
    Player* player = runner_->player(character);
    if (player == nullptr) return;
    runner_->raise(*player, {QuestEvent::kill, std::to_string(mob)}, {mob, {}});
    runner_->raise(*player, {QuestEvent::kill, ""}, {mob, {}});
}

bool QuestEngine::use_item(CharacterId character, Vnum item) {
    Player* player = runner_->player(character);
    return player != nullptr && runner_->use_item(*player, item);
}

void QuestEngine::pet_event(CharacterId character, PetEvent event, PetId pet, std::int64_t value) {
    if (const Player* player = runner_->player(character)) runner_->queue(*player, {event, pet, value});
}

bool QuestEngine::click_npc(CharacterId character, Vnum npc) {
    Player* player = runner_->player(character);
    return player != nullptr && runner_->click(*player, npc);
}

bool QuestEngine::hand_item(CharacterId character, Vnum npc, ItemId item) {
    Player* player = runner_->player(character);
    return player != nullptr && runner_->hand_item(*player, npc, item);
}

bool QuestEngine::answer(CharacterId character, std::uint32_t choice, const std::string& text) {
    Player* player = runner_->player(character);
    return player != nullptr && runner_->answer(*player, choice, text);
}

std::vector<std::string> QuestEngine::letters(CharacterId character) const {
    std::vector<std::string> titles;
    if (const Player* player = runner_->player(character)) {
        for (const auto& letter : player->letters) titles.push_back(letter.second);
    }
    std::sort(titles.begin(), titles.end());
    return titles;
}

bool QuestEngine::open_letter(CharacterId character, const std::string& title) {
    Player* player = runner_->player(character);
    if (player == nullptr) return false;
    const auto letter = std::find_if(player->letters.begin(), player->letters.end(),
                                     [&](const auto& held) { return held.second == title; });
    if (letter == player->letters.end()) return false;
    const quest::Quest* sender = letter->first;
    player->suspended.reset();
    if (!runner_->raise(*player, {QuestEvent::button, ""}, {}, sender)) {
        runner_->raise(*player, {QuestEvent::info, ""}, {}, sender);
    }
    return true;
}

}  // namespace m2pets
