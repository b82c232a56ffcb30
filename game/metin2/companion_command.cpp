#include "game/metin2/companion_command.h"

#include <sstream>

#include "common/search.h"
#include "common/texts.h"

namespace m2pets {
namespace {

constexpr Text<void(text::BookKey, text::Count, text::Count)> kBookLine{"chat.book"};
constexpr Text<void(text::Yang)> kResetPrice{"chat.reset_price"};

Notice usage(const CompanionView& companion) {
    std::string skins;
    for (const std::string& skin : companion.skins) skins += (skins.empty() ? ", skin (" : " / ") + skin;
    return text::command_usage(
        "/companion summon, dismiss, assist, passive, train stamina / attack / ability / speed / health, reset" +
        skins + (skins.empty() ? "" : ")"));
}

void describe(Clients& clients, CharacterId character, const PetInfo& pet) {
    clients.say_pet(character, pet);
    for (const BookView& book : pet.companion.front().books) {
        if (book.points_max > 0) clients.say(character, kBookLine(name_of(book.book), book.points, book.points_max));
    }
}

// False for words that make no command.
bool read_order(const std::string& verb, const std::string& operand, Order& order) {
    Stance stance = Stance::assist;
    Book book = Book::stamina;
    order.text = operand;
    if (verb == "train") {
        order.action = Action::train;
        return parse_choice(operand, book);
    }
    if (verb == "skin") {
        order.action = Action::wear_skin;
        return true;
    }
    if (verb == "reset") {
        order.action = Action::reset_points;
        return operand.empty() || operand == "yes";
    }
    if (parse_choice(verb, stance)) {
        order.action = Action::stance;
        order.text = verb;
        return operand.empty();
    }
    order.action = verb == "summon" ? Action::summon : Action::dismiss;
    return operand.empty() && (verb == "summon" || verb == "dismiss");
}

}  // namespace

void run_companion_command(Module& module, Clients& clients, CharacterId character, const std::string& words) {
    Order order;
    order.preview = true;
    const Outcome listing = module.order(character, order);
    if (!listing.ok) return clients.say(character, listing.notice);
    const std::vector<PetInfo> pets = module.pets(character);
    const PetInfo* pet = find_where(pets, [](const PetInfo& one) { return !one.companion.empty(); });
    if (pet == nullptr) return clients.say(character, text::no_companion());
    const CompanionView& companion = pet->companion.front();

    std::string verb, operand, surplus;
    std::istringstream(words) >> verb >> operand >> surplus;
    if (verb.empty()) describe(clients, character, *pet);
    if (!surplus.empty() || !read_order(verb, operand, order)) return clients.say(character, usage(companion));
    // A dismissal would go to whichever pet is out.
    if (order.action == Action::dismiss && !pet->summoned) {
        return clients.say(character, text::pet_not_summoned(pet->name));
    }
    if (order.action == Action::reset_points && companion.reset_yang > 0 && operand.empty()) {
        return clients.say(character, kResetPrice(companion.reset_yang));
    }
    order.preview = false;
    order.pet = "#" + std::to_string(pet->id);
    module.order(character, order);
}

}  // namespace m2pets
