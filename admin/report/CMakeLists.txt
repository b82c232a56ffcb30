m2pets_library(m2pets_report *.cpp)
target_link_libraries(m2pets_report PUBLIC m2pets_module m2pets_rule_files)

add_executable(m2pets-report main.cpp)
target_link_libraries(m2pets-report PRIVATE m2pets_report)
# Only the command line is here, and CLI11 takes long to optimise.
target_compile_options(m2pets-report PRIVATE -O0)
