# What is installed follows from the build: its programs, and the folders that m2pets_share() has linked.
set(share share/m2pets)
set(CMAKE_INSTALL_MESSAGE NEVER)
set(public OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
set(public_folder ${public} OWNER_EXECUTE GROUP_EXECUTE WORLD_EXECUTE)

install(SCRIPT remove_earlier.cmake)
install(TARGETS ${M2PETS_PROGRAMS} DESTINATION bin)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/programs.txt "${M2PETS_PROGRAMS}") # for the tests
install(PROGRAMS ${CMAKE_BINARY_DIR}/bin/m2pets DESTINATION bin)

file(GLOB folders RELATIVE ${CMAKE_BINARY_DIR}/${share} ${CMAKE_BINARY_DIR}/${share}/*)
# Of the first two, the rest is for contributors.
list(REMOVE_ITEM folders tools game service)
foreach(folder ${folders} tools/m2pets game/pets game/metin2)
  install(DIRECTORY ${CMAKE_SOURCE_DIR}/${folder}/ DESTINATION ${share}/${folder} FILE_PERMISSIONS ${public}
          DIRECTORY_PERMISSIONS ${public_folder} PATTERN __pycache__ EXCLUDE PATTERN "*.pyc" EXCLUDE
          PATTERN CMakeLists.txt EXCLUDE PATTERN launcher.in EXCLUDE)
endforeach()
install(DIRECTORY ${CMAKE_SOURCE_DIR}/docs DESTINATION share/doc/m2pets)
install(FILES ${CMAKE_SOURCE_DIR}/README.md ${CMAKE_SOURCE_DIR}/CHANGELOG.md DESTINATION share/doc/m2pets)
install(FILES ${CMAKE_SOURCE_DIR}/LICENSE DESTINATION share/doc/m2pets RENAME copyright)

install(PROGRAMS uninstall.sh DESTINATION ${share})
install(PROGRAMS service/set-up.sh service/m2pets_db DESTINATION ${share}/service)
foreach(folder lib/systemd/system ${share}/service)
  install(FILES service/m2pets-db.service DESTINATION ${folder})
endforeach()
install(SCRIPT list_installed.cmake)

execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/tools/need.sh --list console OUTPUT_VARIABLE needed
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/tools/need.sh --list report OUTPUT_VARIABLE recommended)
execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/tools/need.sh --list window OUTPUT_VARIABLE suggested)
foreach(packages needed recommended suggested)
  string(STRIP "${${packages}}" ${packages})
  string(REGEX REPLACE " +" ", " ${packages} "${${packages}}")
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME m2pets-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The m2pets authors <m2pets@localhost>" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "pet system for Metin2 servers")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The db process that stores the pets, the tool that merges the pet module into
a server and a client, the owner's tools, and a small world to try it all in.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "passwd, ${needed}")
# The alternatives keep MariaDB from pushing out a MySQL that is in use.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "mariadb-server-core | virtual-mysql-server-core, mariadb-client-core | virtual-mysql-client-core, ${recommended}")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ${suggested})
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
