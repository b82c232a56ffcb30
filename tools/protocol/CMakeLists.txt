add_executable(m2pets-protocol main.cpp markdown.cpp python.cpp)
target_link_libraries(m2pets-protocol PRIVATE m2pets_common)
target_compile_options(m2pets-protocol PRIVATE -O0)
