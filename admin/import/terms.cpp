#include "admin/import/terms.h"

#include "db/rules/load_rules.h"
#include "db/rules/mistakes.h"
#include "game/metin2/code_page.h"

namespace m2pets::importing {

Rules checked_rules(const std::filesystem::path& folder) {
    LoadedRules loaded = load_rules(folder);
    if (loaded.mistakes.empty()) return std::move(loaded.rules);
    std::string message = "the rules in " + folder.string() + " have mistakes:";
    for (const std::string& mistake : loaded.mistakes) message += "\n" + mistake;
    throw std::runtime_error(message);
}

Terms load_terms(const Options& options, OldServer& server) {
    Terms terms;
    terms.format = server.format();
    terms.mapping = read_mapping(options.mapping, terms.format);
    terms.rules = checked_rules(options.config.db.rules);
    terms.published = checked_rules(shipped_folder("rules"));
    terms.names_are_unicode = server.is_unicode(terms.format.name_column);
    try {
        terms.to_utf8 = std::make_shared<Recoder>(terms.mapping.code_page, "UTF-8");
    } catch (const std::runtime_error&) {
        throw std::runtime_error("code_page: iconv does not know " + in_quotes(terms.mapping.code_page) +
                                 "; write it as CP1250 or UTF-8");
    }
    check_keys(terms);
    terms.last_dearer_level = find_last_dearer_level(terms);
    return terms;
}

}  // namespace m2pets::importing
