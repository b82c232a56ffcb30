# These hold the guards. Compiled again with switches, they take the place of their twins in the libraries.
set(guarded game/pets/audit.cpp game/pets/payment.cpp game/pets/plan.cpp db/service/journal.cpp db/service/processes.cpp
            db/service/service.cpp db/service/service_leases.cpp)
list(TRANSFORM guarded PREPEND ${CMAKE_SOURCE_DIR}/)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(m2pets-simulate ${sources} ${guarded})
target_compile_definitions(m2pets-simulate PRIVATE M2PETS_SWITCHABLE_GUARDS)
target_link_libraries(m2pets-simulate PRIVATE m2pets_test_support)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
