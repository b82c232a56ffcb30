m2pets_test(tamed m2pets_test_support)
target_sources(test-tamed PRIVATE ../pets/player.cpp)
