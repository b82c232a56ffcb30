file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(m2pets-simulate ${sources})
target_link_libraries(m2pets-simulate PRIVATE m2pets_test_support)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
