// For property tests.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

#include "game/pets/dice.h"

namespace m2pets {

// The same cases on every run. A failure is shrunk to a short list of moves.
template <class Property>
void check(int cases, Property property) {
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = cases;
    params.maxSize = 200;
    rc::detail::TestListenerAdapter quiet;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params, quiet);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

template <class Value>
Value one_of(Dice& dice, const std::vector<Value>& values) {
    return values[dice.next() % values.size()];
}

// Moves a figure to an end of its range, or leaves it.
struct Push {
    Dice& dice;

    template <class Figure>
    void operator()(Figure& value, std::int64_t low, std::int64_t high) const {
        value = static_cast<Figure>(one_of<std::int64_t>(dice, {low, high, high, value}));
    }
};

}  // namespace m2pets
