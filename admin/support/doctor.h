// `m2pets doctor`. Each gives JSON.
#pragma once

#include <filesystem>
#include <string>

namespace m2pets::support {

// Whatever is broken is part of the result, so this does not throw.
std::string examine(const std::filesystem::path& config_file, std::int64_t rows_max);
std::string deal_with(const std::filesystem::path& config_file, const std::string& key, const std::string& user);

}  // namespace m2pets::support
