m2pets_library(m2pets_rule_files *.cpp)
target_link_libraries(m2pets_rule_files PUBLIC m2pets_common PRIVATE tomlplusplus::tomlplusplus ${CSV_LIBRARY})
