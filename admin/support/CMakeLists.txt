m2pets_library(m2pets_support *.cpp)
target_link_libraries(m2pets_support PUBLIC m2pets_module m2pets_db_support m2pets_rule_files)

add_executable(m2pets-support main.cpp)
target_link_libraries(m2pets-support PRIVATE m2pets_support)
# Only the command line is here, and CLI11 takes long to optimise.
target_compile_options(m2pets-support PRIVATE -O0)
