#include "game/standalone/server/log.h"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace m2pets {

void start_log(const std::string& process_name) { spdlog::set_default_logger(spdlog::stderr_color_mt(process_name)); }
void log_info(const std::string& line) { spdlog::info(line); }
void log_warning(const std::string& line) { spdlog::warn(line); }

}  // namespace m2pets
