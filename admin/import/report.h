// What the owner sees: a line of CSV for each pet, and a bar while he waits.
#pragma once

#include <filesystem>
#include <fstream>

#include "admin/import/conversion.h"

namespace m2pets::importing {

// The file takes its name only when it is whole.
class CsvFile {
public:
    CsvFile(std::filesystem::path path, const std::string& header);
    void add(const std::vector<std::string>& cells);
    void finish();

private:
    std::filesystem::path path_;
    std::filesystem::path draft_;
    std::ofstream stream_;
};

// A player's text, in a form that a spreadsheet neither computes nor reads as a number or date.
std::string as_spreadsheet_text(const std::string& text);

class Report {
public:
    Report(const std::filesystem::path& file, const Terms& terms);

    void add_pet(const OldPet& old, const Holder* holder, const Converted& converted);
    void add_void_item(const Holder& item, const std::string& why);
    // Gives the totals, for a terminal.
    std::string finish();
    std::int64_t count(Verdict verdict) const { return counts_[static_cast<std::size_t>(verdict)]; }

private:
    void add_item_cells(const Holder* item, std::vector<std::string>& cells) const;

    CsvFile file_;
    const Terms& terms_;
    std::array<std::int64_t, 4> counts_{};
    std::int64_t void_items_ = 0;
};

// Drawn on standard error, if that is a terminal.
class Progress {
public:
    Progress(const char* task, std::int64_t total);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void advance(std::int64_t steps);

private:
    void draw();

    const char* task_;
    std::int64_t total_;
    std::int64_t done_ = 0;
    std::int64_t drawn_percent_ = -1;
    bool is_shown_;
};

}  // namespace m2pets::importing
