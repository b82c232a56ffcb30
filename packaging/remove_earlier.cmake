# Runs before an installation. A file that this release no longer has would be merged into a game, or spoil the rules.
set(uninstaller "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/m2pets/uninstall.sh")
if(EXISTS "${uninstaller}")
  execute_process(COMMAND sh "${uninstaller}" RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "The earlier installation stays, and nothing was installed.")
  endif()
endif()
