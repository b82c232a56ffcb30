m2pets_library(m2pets_fuzz targets/*.cpp ../world/playground.cpp)
target_link_libraries(m2pets_fuzz PUBLIC m2pets_metin2 m2pets_world m2pets_test_support GTest::gmock)
target_compile_definitions(m2pets_fuzz PRIVATE M2PETS_SOURCE_DIR="${CMAKE_SOURCE_DIR}")
# In `make test` they run for moments, so optimising them would only slow the build.
target_compile_options(m2pets_fuzz PRIVATE $<$<NOT:$<BOOL:${M2PETS_FUZZ}>>:-O0>)

m2pets_test(fuzz m2pets_fuzz)

if(M2PETS_FUZZ)
  add_executable(fuzz libfuzzer/main.cpp)
  target_link_libraries(fuzz PRIVATE m2pets_fuzz)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
