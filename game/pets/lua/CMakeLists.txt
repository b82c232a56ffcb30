set(CMAKE_CXX_STANDARD 11)
m2pets_library(m2pets_lua *.cpp)
target_include_directories(m2pets_lua SYSTEM PUBLIC ${LUA_INCLUDE_DIR})
target_link_libraries(m2pets_lua PUBLIC m2pets_module m2pets_common ${LUA_LIBRARIES})
