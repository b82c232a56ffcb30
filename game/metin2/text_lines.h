// A text file as editors save it.
#pragma once

#include <istream>
#include <string>
#include <vector>

namespace m2pets {

// Without a byte order mark and without line ends, be they LF, CRLF or CR. Throws std::runtime_error for UTF-16.
std::vector<std::string> read_text_lines(std::istream& file, const std::string& file_name);

}  // namespace m2pets
