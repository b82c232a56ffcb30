#include "game/metin2/sentences.h"

#include <stdexcept>

#include "common/search.h"
#include "game/metin2/text_lines.h"
#include "game/pets/names.h"

namespace m2pets {
namespace {

struct TimeUnit {
    const char* key;
    std::int64_t seconds;
};

constexpr TimeUnit kTimeUnits[] = {
    {"unit.days", kDayS}, {"unit.hours", 3600}, {"unit.minutes", 60}, {"unit.seconds", 1}};

// A bar starts markup in chat, and a doubled bar is a plain one.
std::string chat_text(const std::string& words) {
    std::string text;
    for (const char byte : words) {
        text += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
        if (byte == '|') text += byte;
    }
    return text;
}

template <class Row>
std::string name_in(const Row* row, const std::string& otherwise) {
    return row != nullptr ? row->name : otherwise;
}

std::size_t symbol_end(const std::string& text, std::size_t at) {
    if (text.compare(at, 2, "||") == 0) return at + 2;
    const std::size_t last = std::min(at + 4, text.size());
    for (++at; at < last && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80;) ++at;
    return at;
}

}  // namespace

Sentences::Sentences(std::istream& language_file) {
    for (const std::string& line : read_text_lines(language_file, "TEXT_FILE")) {
        if (!is_utf8(line)) throw std::runtime_error("TEXT_FILE is saved in a code page; save it as UTF-8");
        const std::size_t tab = line.find('\t');
        if (tab != std::string::npos) by_key_[line.substr(0, tab)] = line.substr(tab + 1);
    }
}

std::string Sentences::sentence(const Notice& notice, const Rules* rules) const {
    std::vector<std::string> words;
    words.reserve(notice.arguments.size());
    for (const Argument& argument : notice.arguments) words.push_back(word(argument, rules));
    return fill(notice.key, words);
}

// In one pass, so an argument that looks like a placeholder stays as it is.
std::string Sentences::fill(const std::string& key, const std::vector<std::string>& arguments) const {
    const auto found = by_key_.find(key);
    std::string text;
    if (found == by_key_.end()) {  // the file is older than the module
        text = key;
        for (const std::string& argument : arguments) text += " " + argument;
        return text;
    }
    const std::string& pattern = found->second;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool braced = pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
        const std::size_t index = braced ? static_cast<std::size_t>(pattern[at + 1] - '0') : arguments.size();
        if (index < arguments.size()) {
            text += arguments[index];
            at += 2;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string Sentences::word(const Argument& argument, const Rules* rules) const {
    const std::string& key = argument.text;
    const std::string number = std::to_string(argument.value);
    switch (argument.kind) {
        case ArgumentKind::count:
            return digits(argument.value);
        case ArgumentKind::yang:
            return fill("unit.yang", {digits(argument.value)});
        case ArgumentKind::seconds:
            return duration(argument.value);
        case ArgumentKind::item:
            return name("item", number, item_name(static_cast<Vnum>(argument.value), rules));
        case ArgumentKind::type: {
            const auto index = static_cast<std::size_t>(argument.value - 1);
            return name("type", number,
                        rules != nullptr && index < rules->types.size() ? rules->types[index].name : number);
        }
        case ArgumentKind::stage:
            return name("stage", key, rules != nullptr ? name_in(find_by(rules->stages, &Stage::key, key), key) : key);
        case ArgumentKind::skill:
            return name("skill", key,
                        rules != nullptr ? name_in(find_by(rules->skills, &SkillRule::key, key), key) : key);
        case ArgumentKind::action:
            return name("action", key, key);
        case ArgumentKind::book:
            return name("book", key, key);
        case ArgumentKind::tamed_skill:
            return name("tamed_skill", key,
                        rules != nullptr ? name_in(find_by(rules->tamed.skills, &TamedSkill::key, key), key) : key);
        case ArgumentKind::status:
            return name("status", key,
                        rules != nullptr ? name_in(find_by(rules->combat.statuses, &StatusRule::key, key), key) : key);
        case ArgumentKind::words:
            break;
    }
    return chat_text(argument.text);
}

std::string Sentences::item_name(Vnum vnum, const Rules* rules) const {
    std::string hosts = host_item_name_ ? host_item_name_(vnum) : "";
    if (!hosts.empty()) return hosts;
    return rules != nullptr ? name_in(rules->item(vnum), std::to_string(vnum)) : std::to_string(vnum);
}

std::string Sentences::amount(std::int64_t value, const std::string& unit) const {
    const bool is_tenths = unit.compare(0, 5, "tenth") == 0;
    const std::string shown =
        is_tenths ? digits(value / 10) + name("unit", "point", ".") + std::to_string(value % 10) : digits(value);
    const std::string key = unit == "tenth_percent"  ? "unit.percent"
                            : unit == "tenth_second" ? "unit.seconds"
                                                     : "unit." + unit;
    return by_key_.count(key) != 0 ? fill(key, {shown}) : shown;
}

std::string Sentences::name(const std::string& table, const std::string& key, const std::string& otherwise) const {
    const auto found = by_key_.find(table + "." + key);
    return found != by_key_.end() ? found->second : chat_text(otherwise);
}

std::string Sentences::digits(std::int64_t value) const {
    std::string text = std::to_string(value);
    const std::string separator = name("unit", "thousands", "");
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, separator);
    return text;
}

// The largest unit that fits, and the one below it: 3 d 4 h.
std::string Sentences::duration(std::int64_t seconds) const {
    std::string text;
    for (const TimeUnit& unit : kTimeUnits) {
        const std::int64_t count = seconds / unit.seconds;
        seconds %= unit.seconds;
        if (!text.empty()) return count > 0 ? text + " " + fill(unit.key, {digits(count)}) : text;
        if (count > 0 || unit.seconds == 1) text = fill(unit.key, {digits(count)});
    }
    return text;
}

std::vector<std::string> cut_into_chat_lines(const std::string& sentence) {
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < sentence.size();) {
        std::size_t end = start;
        std::size_t after_space = start;
        while (end < sentence.size() && symbol_end(sentence, end) - start <= kChatLineBytesMax) {
            end = symbol_end(sentence, end);
            if (sentence[end - 1] == ' ') after_space = end;
        }
        if (end < sentence.size() && after_space > start) end = after_space;
        lines.push_back(sentence.substr(start, end - start));
        start = end;
    }
    return lines;
}

}  // namespace m2pets
