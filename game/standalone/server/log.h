// The log, on standard error. It keeps spdlog's slow headers to one file.
#pragma once

#include <string>

namespace m2pets {

void start_log(const std::string& process_name);
void log_info(const std::string& line);
void log_warning(const std::string& line);

}  // namespace m2pets
