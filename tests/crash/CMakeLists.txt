add_executable(m2pets-records records.cpp)
target_link_libraries(m2pets-records PRIVATE m2pets_common)
target_compile_options(m2pets-records PRIVATE -O0)
