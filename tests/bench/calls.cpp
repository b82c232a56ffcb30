// What single calls cost the game thread, for a character who holds PETS pets: Lua, GM commands and requests.
// Prints JSON: microseconds of CPU time for each.
#include <ctime>
#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

#include "game/pets/lua/growthpet.h"
#include "tests/bench/rig.h"

namespace m2pets {
namespace {

constexpr CharacterId kKeeper = 1;
constexpr int kBatches = 5;
constexpr int kCallsPerBatch = 100;

// A refusal is cheap, so it must not be timed in place of the real thing.
struct WatchfulHost : FakeHost {
    void send_to_client(CharacterId, const std::string& message) override {
        if (!is_watching) return;
        ServerMessages::dispatch(message, [](const auto& sent) {
            using Sent = std::decay_t<decltype(sent)>;
            if constexpr (std::is_same_v<Sent, Answer> || std::is_same_v<Sent, Announcement>) {
                if (!sent.ok) throw std::runtime_error("refused: " + sent.notice.key);
            }
        });
    }
    bool is_watching = true;
};

class Keeper : public Rig<WatchfulHost>, ScriptHost {
public:
    // Every other pet is a tamed one, and the growth pet that is out comes last.
    explicit Keeper(int pets) {
        host_.characters[kKeeper].cells = static_cast<std::uint32_t>(pets) + 2;
        host_.add_item(kKeeper, shipped_rules().item_named("protein_snack")->vnum);
        std::vector<std::string> lines;
        for (int i = 1; i < pets; ++i) lines.emplace_back(i % 2 == 0 ? "grant monkey" : "grant poring");
        lines.insert(lines.end(), {"grant monkey Bobo", "summon Bobo"});
        enter(kKeeper, [&](CharacterId) { return lines; });
        set_script_host(this);
        lua_newtable(lua_.get());
        for (const LuaFunction* function = growthpet_functions(); function->name != nullptr; ++function) {
            lua_pushcfunction(lua_.get(), function->func);
            lua_setfield(lua_.get(), -2, function->name);
        }
        lua_setglobal(lua_.get(), "growthpet");
        lua_us("#growthpet.pets() == " + std::to_string(pets));
    }

    // The expression must be true.
    double lua_us(const std::string& expression) {
        lua_State* lua = lua_.get();
        luaL_loadstring(lua, ("return " + expression).c_str());
        return cpu_us([&] {
            lua_pushvalue(lua, -1);
            if (lua_pcall(lua, 0, 1, 0) != 0 || lua_toboolean(lua, -1) == 0) throw std::runtime_error(expression);
            lua_pop(lua, 1);
        });
    }

    double gm_us(const std::string& line) {
        return cpu_us([&] {
            module_.gm_command(kKeeper, line);
            settle();
        });
    }

    double request_us(Action action) {
        Request request;
        request.action = action;
        return cpu_us([&] {
            request.serial = ++serial_;
            if (!module_.client_message(kKeeper, ClientMessages::encode(request))) throw std::runtime_error("bad");
        });
    }

    double login_us() {
        return cpu_us([&] {
            module_.character_left(kKeeper);
            settle();
            enter(kKeeper, [](CharacterId) { return std::vector<std::string>(); });
        });
    }

    double idle_second_us() {
        return cpu_us([&] {
            for (int pulse = 0; pulse < kPulsesPerSecond; ++pulse) module_.pulse();
            settle();
        });
    }

private:
    // The least of a few batches, since whatever else runs on the machine only adds to it.
    double cpu_us(const std::function<void()>& call) {
        host_.is_watching = true;
        call();
        host_.is_watching = false;
        std::clock_t least = std::numeric_limits<std::clock_t>::max();
        for (int batch = 0; batch < kBatches; ++batch) {
            const std::clock_t start = std::clock();
            for (int i = 0; i < kCallsPerBatch; ++i) call();
            least = std::min(least, std::clock() - start);
        }
        return 1e6 * static_cast<double>(least) / CLOCKS_PER_SEC / kCallsPerBatch;
    }

    Module& module() override { return module_; }
    CharacterId character() override { return kKeeper; }
    void log(const std::string& line) override { throw std::runtime_error(line); }

    std::unique_ptr<lua_State, decltype(&lua_close)> lua_{luaL_newstate(), lua_close};
    std::uint32_t serial_ = 0;
};

int run(int pets) {
    Keeper keeper(pets);
    const nlohmann::ordered_json figures = {
        {"lua_summoned", keeper.lua_us("growthpet.summoned()")},
        {"lua_pets", keeper.lua_us("growthpet.pets()[1]")},
        {"lua_preview", keeper.lua_us("growthpet.preview('feed', 'protein_snack').ok")},
        {"lua_summon", keeper.lua_us("growthpet.dismiss() and growthpet.summon('Bobo')")},
        {"lua_tamed_species", keeper.lua_us("growthpet.tamed_species()[1]")},
        {"list", keeper.request_us(Action::list)},
        {"catalog", keeper.request_us(Action::catalog)},
        {"idle_second", keeper.idle_second_us()},
        {"login", keeper.login_us()},
        {"gm_set", keeper.gm_us("life_s 3600")}};
    std::cout << figures << '\n';
    return 0;
}

}  // namespace
}  // namespace m2pets

int main(int argc, char** argv) try {
    if (argc != 2) throw std::invalid_argument("usage: bench-calls PETS");
    return m2pets::run(std::stoi(argv[1]));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
