m2pets_library(m2pets_test_support *.cpp)
target_link_libraries(m2pets_test_support PUBLIC m2pets_module m2pets_db_service m2pets_rule_files)
target_compile_definitions(m2pets_test_support PRIVATE M2PETS_SOURCE_DIR="${CMAKE_SOURCE_DIR}")

add_library(m2pets_allocations OBJECT allocations/count.cpp)
