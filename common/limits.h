// Identifiers, and the hard limits that no rule set can pass.
#pragma once

#include <cstddef>
#include <cstdint>

namespace m2pets {

using CharacterId = std::uint32_t;  // the host's player id
using PetId = std::uint32_t;        // ours; 31 bits, so that it fits an item socket
using Vnum = std::uint32_t;

constexpr std::int64_t kDayS = 86400;

constexpr std::int64_t kLevelMax = 1000;
constexpr std::int64_t kExpMax = 1000000000000;   // a bubble's size, or one gain
constexpr std::int64_t kYangMax = 1000000000000;  // one price
constexpr std::int64_t kDaysMax = 36500;
// Any moment or age. Far beyond real ones, and far enough below 64 bits that sums of them cannot overflow.
constexpr std::int64_t kSecondsMax = 1000000000000;
constexpr std::int64_t kMillisecondsMax = 1000 * kSecondsMax;
constexpr std::int64_t kPercentMax = 100000;  // rates and multipliers
constexpr std::int64_t kTenthsMax = 1000000;  // a bonus, in tenths of a percent
constexpr std::int64_t kWeightMax = 1000000;
constexpr std::int64_t kRuleIdMax = 65535;  // species, skills, bonuses
constexpr std::int64_t kSkillLevelMax = 255;
constexpr std::int64_t kCountMax = 65535;  // pieces of one item

constexpr std::size_t kKeyBytesMax = 48;
constexpr std::size_t kLabelBytesMax = 96;  // a display name in the rules
constexpr std::size_t kNameCharactersMax = 24;
constexpr std::size_t kNameBytesMax = 4 * kNameCharactersMax;
constexpr std::size_t kTableRowsMax = 4096;
constexpr std::size_t kStagesMax = 16;
constexpr std::size_t kTypesMax = 32;
constexpr std::size_t kBonusesMax = 16;
constexpr std::size_t kSkillSlotsMax = 8;
constexpr std::size_t kWindowCellsMax = 9;  // the feed window
constexpr std::size_t kMaterialsMax = 16;
constexpr std::size_t kPetsPerCharacterMax = 500;

}  // namespace m2pets
