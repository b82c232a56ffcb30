# The adapter's files that include no host header, in the language standard of the oldest trees.
m2pets_library(m2pets_metin2 ${CMAKE_SOURCE_DIR}/game/metin2/*.cpp)
set_target_properties(m2pets_metin2 PROPERTIES CXX_STANDARD 11)
target_link_libraries(m2pets_metin2 PUBLIC m2pets_lua)

m2pets_test(metin2 m2pets_metin2 m2pets_test_support)
