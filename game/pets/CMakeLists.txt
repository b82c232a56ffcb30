set(CMAKE_CXX_STANDARD 11)
m2pets_library(m2pets_module *.cpp combat/*.cpp companion/*.cpp growth/*.cpp support/*.cpp tamed/*.cpp)
target_link_libraries(m2pets_module PUBLIC m2pets_common)
