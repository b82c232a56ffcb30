m2pets_library(m2pets_runtime *.cpp)
target_link_libraries(m2pets_runtime PUBLIC m2pets_common Boost::headers spdlog::spdlog Threads::Threads
                                            ${MYSQL_CONNECTOR_LIBRARY} PRIVATE tomlplusplus::tomlplusplus)
