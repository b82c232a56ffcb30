cmake_minimum_required(VERSION 3.20)
project(m2pets VERSION 0.1.0 LANGUAGES CXX)

option(M2PETS_TESTS "Build the tests and benchmarks" ON)
option(M2PETS_SANITIZE "Build with ASan and UBSan" OFF)
option(M2PETS_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

include_directories(${CMAKE_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
if(M2PETS_WERROR)
  add_compile_options(-Werror)
endif()
if(M2PETS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(spdlog REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(Lua 5.4 EXACT REQUIRED)
find_library(CRYPTOPP_LIBRARY cryptopp REQUIRED)
find_library(MYSQL_CONNECTOR_LIBRARY mysqlcppconn REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

# A static library of the .cpp files that match the patterns.
function(m2pets_library name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
endfunction()

# The programs find these in ../share/m2pets, in a build folder as in an installation.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/share/m2pets)
foreach(folder rules sql quest)
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${folder} ${CMAKE_BINARY_DIR}/share/m2pets/${folder} SYMBOLIC)
endforeach()

if(M2PETS_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  find_package(benchmark REQUIRED)

  # One GoogleTest program, bin/test-NAME, from the .cpp files of the calling folder.
  function(m2pets_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test-${name} ${sources})
    target_link_libraries(test-${name} PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
    target_compile_definitions(test-${name} PRIVATE M2PETS_SOURCE_DIR="${CMAKE_SOURCE_DIR}")
    # Tests run for moments, so optimising them would only slow the build.
    target_compile_options(test-${name} PRIVATE -O0)
  endfunction()
endif()

file(GLOB parts CONFIGURE_DEPENDS common/CMakeLists.txt runtime/CMakeLists.txt db/CMakeLists.txt db/*/CMakeLists.txt
     game/*/CMakeLists.txt game/*/*/CMakeLists.txt tools/*/CMakeLists.txt)
if(M2PETS_TESTS)
  file(GLOB test_parts CONFIGURE_DEPENDS tests/*/CMakeLists.txt)
endif()
foreach(part ${parts} ${test_parts})
  get_filename_component(folder ${part} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
