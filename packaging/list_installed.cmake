# Runs after an installation, and writes the list that uninstall.sh goes by.
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
set(files)
foreach(file ${CMAKE_INSTALL_MANIFEST_FILES})
  file(RELATIVE_PATH file "${prefix}" "${file}")
  list(APPEND files "${file}")
endforeach()
list(SORT files)
set(top "$ENV{DESTDIR}${prefix}")
execute_process(COMMAND cksum ${files} WORKING_DIRECTORY "${top}" OUTPUT_FILE "${top}/share/m2pets/installed.txt"
                COMMAND_ERROR_IS_FATAL ANY)
file(CHMOD "${top}/share/m2pets/installed.txt" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
