add_executable(bench-kill kill.cpp)
target_link_libraries(bench-kill PRIVATE m2pets_test_support m2pets_allocations)

add_executable(bench-pulse pulse.cpp)
target_link_libraries(bench-pulse PRIVATE m2pets_test_support m2pets_allocations)

add_executable(bench-flush flush.cpp)
target_link_libraries(bench-flush PRIVATE m2pets_db)
