// One question of a shell command to the running db process.
#pragma once

#include <functional>
#include <optional>

#include "common/link_messages.h"
#include "runtime/config.h"

namespace m2pets {

// Finds the writer among `[db] servers`, and hands over its messages until `is_answer` says yes. Throws
// std::runtime_error. A question that was sent is never sent again, since it may have been carried out.
void call_db(const Config& config, const std::string& question,
             const std::function<bool(const std::string&)>& is_answer);

template <class Answer, class Question>
Answer ask(const Config& config, const Question& question) {
    std::optional<Answer> answer;
    call_db(config, GameMessages::encode(question), [&](const std::string& bytes) {
        DbMessages::dispatch(bytes, [&](const auto& message) {
            if constexpr (std::is_same_v<std::decay_t<decltype(message)>, Answer>) answer = message;
        });
        return answer.has_value();
    });
    return *answer;
}

}  // namespace m2pets
