m2pets_library(m2pets_quests *.cpp)
target_link_libraries(m2pets_quests PUBLIC m2pets_lua PRIVATE Boost::headers)
