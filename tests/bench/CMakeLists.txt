add_executable(bench-kill kill.cpp)
target_link_libraries(bench-kill PRIVATE m2pets_test_support m2pets_allocations)

add_executable(bench-pulse pulse.cpp)
target_link_libraries(bench-pulse PRIVATE m2pets_test_support m2pets_allocations)

add_executable(bench-calls calls.cpp)
target_link_libraries(bench-calls PRIVATE m2pets_test_support m2pets_allocations m2pets_lua)

add_executable(bench-reload reload.cpp)
target_link_libraries(bench-reload PRIVATE m2pets_test_support m2pets_allocations)

add_library(m2pets_bench_samples STATIC db/samples.cpp)
target_link_libraries(m2pets_bench_samples PUBLIC m2pets_db)

add_executable(bench-db db/main.cpp db/baselines.cpp db/caller.cpp db/through_link.cpp)
target_link_libraries(bench-db PRIVATE m2pets_bench_samples)

# Of m2pets-game it needs only the way to the db process.
add_executable(bench-soak db/soak.cpp ../../game/standalone/server/db_dialer.cpp ../../game/standalone/server/log.cpp)
target_link_libraries(bench-soak PRIVATE m2pets_bench_samples m2pets_test_support)
