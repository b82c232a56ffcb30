m2pets_library(m2pets_import *.cpp ${CMAKE_SOURCE_DIR}/game/metin2/code_page.cpp
               ${CMAKE_SOURCE_DIR}/db/writer_claim.cpp)
target_link_libraries(m2pets_import PUBLIC m2pets_module m2pets_db_support m2pets_rule_files
                                    PRIVATE tomlplusplus::tomlplusplus)

add_executable(m2pets-import main.cpp)
target_link_libraries(m2pets-import PRIVATE m2pets_import)
# Only the command line is here, and CLI11 takes long to optimise.
target_compile_options(m2pets-import PRIVATE -O0)
