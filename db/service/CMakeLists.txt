m2pets_library(m2pets_db_service *.cpp)
target_link_libraries(m2pets_db_service PUBLIC m2pets_common)
