#include "admin/import/report.h"

#include <unistd.h>

#include <iostream>

#include "db/rules/text.h"

namespace m2pets::importing {

using std::to_string;

CsvFile::CsvFile(std::filesystem::path path, const std::string& header)
    : path_(std::move(path)), draft_(path_.string() + ".part"), stream_(draft_, std::ios::binary) {
    if (!stream_) throw std::runtime_error("cannot write " + draft_.string());
    stream_ << "\ufeff" << header << '\n';  // without the mark, Excel assumes a code page
}

void CsvFile::add(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        const bool is_plain = cell.find_first_of(",\"\r\n") == std::string::npos;
        line.append(is_plain ? cell : '"' + replaced(cell, "\"", "\"\"") + '"') += ',';
    }
    line.back() = '\n';
    stream_ << line;
}

void CsvFile::finish() {
    stream_.close();
    if (!stream_) throw std::runtime_error("cannot write " + draft_.string() + "; is the disk full?");
    std::filesystem::rename(draft_, path_);
}

// Where the list separator is a semicolon, a spreadsheet starts a new cell there.
std::string as_spreadsheet_text(const std::string& text) { return "'" + replaced(printable(text), ";", ";'"); }

Report::Report(const std::filesystem::path& file, const Terms& terms)
    : file_(file, "old_id,result,pet_id,name,old_name,species,level,stage,table,item_id,owner_id,notes"),
      terms_(terms) {}

void Report::add_item_cells(const Holder* item, std::vector<std::string>& cells) const {
    if (item == nullptr) return cells.resize(cells.size() + 3);
    cells.push_back(terms_.mapping.source.item_tables[static_cast<std::size_t>(item->table)]);
    cells.push_back(to_string(item->item_id));
    cells.push_back(to_string(item->owner));
}

void Report::add_pet(const OldPet& old, const Holder* holder, const Converted& converted) {
    ++counts_[static_cast<std::size_t>(converted.verdict)];
    const Pet& pet = converted.pet;
    const bool is_stored = converted.is_stored;
    std::vector<std::string> cells = {
        to_string(old.id),
        name_of(converted.verdict),
        is_stored ? to_string(pet.id) : "",
        as_spreadsheet_text(pet.name),
        converted.old_name == pet.name ? "" : as_spreadsheet_text(converted.old_name),
        is_stored && converted.species_known ? terms_.rules.species_with_id(pet.species)->key : "",
        to_string(is_stored ? pet.level : old.level),
        is_stored ? terms_.rules.stages[pet.stage].key : ""};
    add_item_cells(holder, cells);
    std::string& notes = cells.emplace_back();
    for (const std::string& note : converted.notes) notes.append(notes.empty() ? "" : " | ").append(note);
    file_.add(cells);
}

void Report::add_void_item(const Holder& item, const std::string& why) {
    ++void_items_;
    std::vector<std::string> cells = {
        to_string(std::max<std::int64_t>(0, item.old_id)), "void_item", "", "", "", "", "", ""};
    add_item_cells(&item, cells);
    cells.push_back((item.is_box() ? "this box is emptied: " : "this seal opens nothing: ") + why);
    file_.add(cells);
}

std::string Report::finish() {
    file_.finish();
    return to_string(count(Verdict::kept)) + " kept, " + to_string(count(Verdict::repaired)) + " repaired, " +
           to_string(count(Verdict::weaker)) + " weaker, " + to_string(count(Verdict::set_aside)) + " set aside; " +
           to_string(void_items_) + " void items";
}

Progress::Progress(const char* task, std::int64_t total)
    : task_(task), total_(std::max<std::int64_t>(1, total)), is_shown_(isatty(STDERR_FILENO) != 0) {
    draw();
}

Progress::~Progress() {
    if (is_shown_) std::cerr << '\n';
}

void Progress::advance(std::int64_t steps) {
    done_ = std::min(total_, done_ + steps);
    draw();
}

void Progress::draw() {
    constexpr std::size_t kWidth = 40;
    const std::int64_t percent = done_ * 100 / total_;
    if (!is_shown_ || percent == drawn_percent_) return;
    drawn_percent_ = percent;
    std::string bar(static_cast<std::size_t>(percent) * kWidth / 100, '#');
    bar.resize(kWidth, '.');
    std::cerr << "\r" + std::string(task_) + " [" + bar + "] " + to_string(percent) + "%";
}

}  // namespace m2pets::importing
