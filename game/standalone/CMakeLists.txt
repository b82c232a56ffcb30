m2pets_library(m2pets_world *.cpp)
target_link_libraries(m2pets_world PUBLIC m2pets_module m2pets_quests)

m2pets_library(m2pets_game_server server/*.cpp)
target_link_libraries(m2pets_game_server PUBLIC m2pets_world m2pets_runtime)

add_executable(m2pets-game server/main.cpp)
target_link_libraries(m2pets-game PRIVATE m2pets_game_server)

# The world exists to exercise pets. Building it quickly matters more than its last few percent of speed.
foreach(target m2pets_world m2pets_game_server m2pets-game)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
