// What a client can send to the stand-alone world, once it has logged in.
#include "game/standalone/gm_commands.h"
#include "tests/fuzz/targets/input.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/world/playground.h"

namespace m2pets::fuzz {
namespace {

constexpr std::int64_t kDrillKillsMax = 20;

// Login, Logout and Sync belong to the process around the world, so they are only decoded.
struct Server {
    World& world;
    Character& sender;

    void operator()(const Login&) const {}
    void operator()(const Logout&) const {}
    void operator()(const Sync&) const {}
    void operator()(const PetToServer& envelope) const { Requests(world, sender).pass_on(envelope); }
    template <class Request>
    void operator()(const Request& request) const {
        const Result result = Requests(world, sender).serve(request);
        sender.drill_kills_left = std::min(sender.drill_kills_left, kDrillKillsMax);
        continue_drill(world, sender);
        world.answer(sender, result);
    }
};

// A byte for the sender and the wait, then a message: as a chunk, or made up.
void world_messages(const std::string& bytes) {
    Playground ground;
    const std::array players = {&ground.enter("Alice"), &ground.enter("Bob", Job::shaman)};
    players[1]->is_gm = false;
    ground.raise_pet(*players[0]);
    for (Input input(bytes); !input.is_spent();) {
        const std::uint8_t how = input.byte();
        const std::string message = how < 128 ? input.chunk() : any_message(WorldClientMessages(), input);
        WorldClientMessages::dispatch(message, Server{ground.world, *players[how % 2]});
        ground.skip_ms(40 + how / 2 % 4 * 500);
        for (const Character* player : players) {
            require(player->gold >= 0 && player->gold <= kGoldMax, "Yang stays within its range");
        }
    }
}

template <class... Messages>
std::string script(const Messages&... messages) {
    return (('\0' + as_chunk(WorldClientMessages::encode(messages))) + ...);
}

Seeds world_seeds() {
    Talk talk;
    talk.npc = "pet_trainer";
    Reply reply;
    reply.option = 1;
    Duel duel;
    duel.rival = "Bob";
    Seeds seeds = random_seeds();
    seeds.resize(4);
    seeds.push_back(script(Chat{"/item monkey_egg 2"}, talk, reply, reply, reply, reply, LookAround(), duel));
    seeds.push_back(script(Chat{"/level 72"}, Chat{"/gold 5"}, Chat{"/kill 100 3"}, Chat{"/die"}, Chat{"/warp 1"},
                           Chat{"/pet dismiss"}, Chat{"/m2pets hello 1 chat"}, Chat{"Hello"}));
    return seeds;
}

}  // namespace

std::vector<Target> world_targets() { return {{"world", world_messages, world_seeds}}; }

}  // namespace m2pets::fuzz
