find_library(PROMETHEUS_LIBRARY prometheus-cpp-core REQUIRED)
find_library(CIVETWEB_LIBRARY civetweb REQUIRED)

m2pets_library(m2pets_db *.cpp)
target_link_libraries(m2pets_db PUBLIC m2pets_db_service m2pets_db_support m2pets_rule_files m2pets_runtime
                      PRIVATE ${PROMETHEUS_LIBRARY} ${CIVETWEB_LIBRARY})

add_executable(m2pets-db main.cpp)
target_link_libraries(m2pets-db PRIVATE m2pets_db)
# Only the command line is here, and CLI11 takes long to optimise.
target_compile_options(m2pets-db PRIVATE -O0)
