// Every text that the module sends. The sentences are in client_patch/, one file per language.
#pragma once

#include "common/notice.h"

// clang-format off
#define M2PETS_SAYINGS(X, voice)                                                          \
    X(say_##voice##_greeting, void(Name))                                                 \
    X(say_##voice##_starving, void(Name))                                                 \
    X(say_##voice##_hungry, void(Name))                                                   \
    X(say_##voice##_stuffed, void(Name))                                                  \
    X(say_##voice##_wary, void(Name))                                                     \
    X(say_##voice##_content, void(Name))                                                  \
    X(say_##voice##_devoted, void(Name))                                                  \
    X(say_##voice##_battle, void(Name))                                                   \
    X(say_##voice##_defeated, void(Name))

#define M2PETS_TEXTS(X)                                                                   \
    /* Results */                                                                         \
    X(done, void())                                                                       \
    X(hatched, void(Name))                                                                \
    X(summoned, void(Name))                                                               \
    X(dismissed, void(Name))                                                              \
    X(fed, void(Name, Seconds /* life gained */))                                         \
    X(item_exp_gained, void(Name, Count /* gained */, Count /* lost */))                  \
    X(evolved, void(Name, StageKey))                                                      \
    X(skill_learnt, void(Name, SkillKey))                                                 \
    X(skill_upgraded, void(Name, SkillKey, Count /* level */))                            \
    X(skill_forgotten, void(Name, SkillKey))                                              \
    X(skills_forgotten, void(Name))                                                       \
    X(revived, void(Name))                                                                \
    X(renamed, void(Name /* old */, Name /* new */))                                      \
    X(enchanted, void(Name))                                                              \
    X(identified, void(Name, TypeNumber))                                                 \
    X(boxed, void(Name))                                                                  \
    X(unboxed, void(Name))                                                                \
    X(received, void(ItemVnum, Count))                                                    \
    X(seal_reissued, void(Name))                                                          \
    X(void_item_taken, void())                                                            \
    X(payment_completed, void(Yang /* charged now */))                                    \
    X(rules_reloaded, void())                                                             \
    /* Events */                                                                          \
    X(level_reached, void(Name, Count))                                                   \
    X(skill_fired, void(Name, SkillKey))                                                  \
    X(pet_died, void(Name))                                                               \
    X(exp_lost, void(Name, Count))                                                        \
    /* Refusals: any request */                                                           \
    X(storage_unavailable, void())                                                        \
    X(still_loading, void())                                                              \
    X(busy, void())                                                                       \
    X(cannot_be_stored, void())                                                           \
    X(payment_pending, void())                                                            \
    X(payment_failed, void())                                                             \
    X(repeated_request, void())                                                           \
    X(too_many_requests, void())                                                          \
    X(bad_request, void())                                                                \
    X(pets_switched_off, void())                                                          \
    X(action_switched_off, void(ActionKey))                                               \
    X(gm_only, void())                                                                    \
    X(cannot_act_now, void())                                                             \
    X(pet_changed, void())                                                                \
    /* Refusals: items and Yang */                                                        \
    X(item_missing, void())                                                               \
    X(item_locked, void(ItemVnum))                                                        \
    X(item_listed_twice, void(ItemVnum))                                                  \
    X(wrong_item, void(ItemVnum))                                                         \
    X(unknown_item, void(Name /* as typed */))                                            \
    X(not_enough_items, void(ItemVnum, Count /* held */, Count /* needed */))             \
    X(not_enough_yang, void(Yang /* needed */))                                           \
    X(bag_full, void())                                                                   \
    X(not_for_sale, void(ItemVnum))                                                       \
    X(egg_without_species, void(ItemVnum))                                                \
    /* Refusals: names */                                                                 \
    X(name_too_short, void(Count /* least */))                                            \
    X(name_too_long, void(Count /* most */))                                              \
    X(name_too_wide, void())                                                              \
    X(name_bad_character, void())                                                         \
    X(name_bad_spaces, void())                                                            \
    X(name_bad_letters, void())                                                           \
    X(name_not_allowed, void())                                                           \
    X(name_unchanged, void())                                                             \
    /* Refusals: the pet */                                                               \
    X(no_such_pet, void())                                                                \
    X(name_ambiguous, void(Name))                                                         \
    X(no_pet_summoned, void())                                                            \
    X(too_many_pets, void(Count /* most */))                                              \
    X(seal_missing, void(Name))                                                           \
    X(seal_not_lost, void())                                                              \
    X(pet_set_aside, void(Name))                                                          \
    X(pet_dead, void(Name))                                                               \
    X(pet_alive, void(Name))                                                              \
    X(pet_is_summoned, void(Name))                                                        \
    X(already_summoned, void(Name))                                                       \
    X(pet_not_summoned, void(Name))                                                       \
    X(pet_is_boxed, void(Name))                                                           \
    X(pet_not_boxed, void(Name))                                                          \
    X(pet_above_owner, void(Name, Count /* its level */))                                 \
    X(barred_on_map, void())                                                              \
    X(cannot_eat_itself, void(Name))                                                      \
    X(nothing_to_gain, void(Name))                                                        \
    X(already_identified, void(Name))                                                     \
    X(box_occupied, void())                                                               \
    X(box_expired, void(Name))                                                            \
    /* Refusals: evolving and skills */                                                   \
    X(last_stage, void(Name))                                                             \
    X(level_too_low, void(Name, Count /* needed */))                                      \
    X(exp_not_full, void(Name))                                                           \
    X(owner_level_too_low, void(Count /* needed */))                                      \
    X(too_young, void(Name, Count /* days to be past */))                                 \
    X(stage_too_low, void(Name, StageKey /* its stage */))                                \
    X(skill_already_known, void(Name, SkillKey))                                          \
    X(no_free_slot, void(Name))                                                           \
    X(slot_locked, void())                                                                \
    X(slot_taken, void())                                                                 \
    X(no_skill_there, void())                                                             \
    X(skill_at_max, void(SkillKey, Count /* level */))                                    \
    /* Companions: results and events */                                                  \
    X(token_earned, void())                                                               \
    X(companion_joined, void(Name))                                                       \
    X(companion_handed_back, void(Name))                                                  \
    X(point_spent, void(Name, BookKey, Count /* points in it */))                         \
    X(points_reset, void(Name))                                                           \
    X(stance_assist, void(Name))                                                          \
    X(stance_passive, void(Name))                                                         \
    X(skin_granted, void())                                                               \
    X(skin_changed, void(Name))                                                           \
    X(exp_given, void(Name, Count))                                                       \
    X(points_unspent, void(Name, Count))                                                  \
    X(pet_defeated, void(Name))                                                           \
    X(stamina_gone, void(Name))                                                           \
    /* Companions: refusals */                                                            \
    X(wrong_kind, void(Name))                                                             \
    X(unknown_species, void(Name /* as typed */))                                         \
    X(no_companion, void())                                                               \
    X(has_companion, void(Name))                                                          \
    X(token_already_earned, void())                                                       \
    X(no_token, void())                                                                   \
    X(too_tired, void(Name, Seconds /* until it may go out */))                           \
    X(barred_in_pvp, void())                                                              \
    X(no_unspent_points, void(Name))                                                      \
    X(no_points_spent, void(Name))                                                        \
    X(book_locked, void(Name, BookKey))                                                   \
    X(book_full, void(BookKey, Count /* most */))                                         \
    X(no_such_skin, void())                                                               \
    X(skin_already_owned, void())                                                         \
    /* Support */                                                                         \
    X(support_line, void(Name /* a line of English */))                                   \
    X(unknown_pet, void(Name /* its id */))                                               \
    X(no_such_character, void(Name /* as typed */))                                       \
    X(owner_busy, void())                                                                 \
    X(pet_gone, void(Name))                                                               \
    X(pet_not_gone, void(Name))                                                           \
    X(box_has_no_owner, void(Name))                                                       \
    X(pet_in_transit, void(Name))                                                         \
    X(errand_unconfirmed, void())                                                         \
    X(lookup_failed, void(Name /* the cause */))                                          \
    /* Tamed pets */                                                                      \
    X(captured, void(Name, Count /* chance in percent */))                                \
    X(capture_failed, void(Name, Count /* chance in percent */))                          \
    X(meal_enjoyed, void(Name, Count /* loyalty gained */))                               \
    X(overfed, void(Name, Count /* loyalty lost */))                                      \
    X(skills_picked, void(Name, TamedSkillKey, TamedSkillKey))                            \
    X(dressed, void(Name, ItemVnum))                                                      \
    X(undressed, void(Name, ItemVnum))                                                    \
    X(level_lowered, void(Name, Count))                                                   \
    X(tamed_skill_fired, void(Name, TamedSkillKey))                                       \
    X(cured, void(Name, StatusKey))                                                       \
    X(pet_down, void(Name, Seconds))                                                      \
    X(pet_up, void(Name))                                                                 \
    X(pet_starving, void(Name))                                                           \
    X(loyalty_lost, void(Name, Count))                                                    \
    X(ran_away, void(Name))                                                               \
    X(no_monster, void())                                                                 \
    X(monster_too_far, void())                                                            \
    X(monster_out_of_bounds, void())                                                      \
    X(monster_needed, void())                                                             \
    X(monster_is_anothers, void())                                                        \
    X(monster_untamable, void(Name))                                                      \
    X(wrong_lure, void(Name, ItemVnum))                                                   \
    X(wrong_food, void(Name, ItemVnum /* what it eats */))                                \
    X(already_named, void(Name))                                                          \
    X(has_set_skills, void(Name))                                                         \
    X(unknown_skills, void())                                                             \
    X(already_dressed, void(Name))                                                        \
    X(not_dressed, void(Name))                                                            \
    /* Tamed pets: what they say, by Voice and then by mood. The argument is their cry */ \
    M2PETS_SAYINGS(X, sweet)                                                              \
    M2PETS_SAYINGS(X, gruff)                                                              \
    M2PETS_SAYINGS(X, proud)                                                              \
    M2PETS_SAYINGS(X, eerie)                                                              \
    M2PETS_SAYINGS(X, cheeky)                                                             \
    /* Refusals: GM commands */                                                           \
    X(command_usage, void(Name /* the usage line */))                                     \
    X(value_out_of_range, void(Name /* field */, Count /* least */, Count /* most */))    \
    X(rules_rejected, void(Count /* mistakes */, Name /* the first one */))
// clang-format on

namespace m2pets {
namespace text {

using Count = ValueArgument<ArgumentKind::count>;
using Yang = ValueArgument<ArgumentKind::yang>;
using Seconds = ValueArgument<ArgumentKind::seconds>;
using ItemVnum = ValueArgument<ArgumentKind::item>;
using TypeNumber = ValueArgument<ArgumentKind::type>;
using Name = TextArgument<ArgumentKind::words>;
using StageKey = TextArgument<ArgumentKind::stage>;
using SkillKey = TextArgument<ArgumentKind::skill>;
using BookKey = TextArgument<ArgumentKind::book>;
using TamedSkillKey = TextArgument<ArgumentKind::tamed_skill>;
using StatusKey = TextArgument<ArgumentKind::status>;
using ActionKey = TextArgument<ArgumentKind::action>;

#define M2PETS_DECLARE_TEXT(key, signature) constexpr Text<signature> key{#key};
M2PETS_TEXTS(M2PETS_DECLARE_TEXT)
#undef M2PETS_DECLARE_TEXT

}  // namespace text
}  // namespace m2pets
