find_program(M2PETS_PYTHON python3 HINTS /usr/bin /usr/local/bin REQUIRED
             DOC "The Python that has rich, prompt_toolkit and cryptography")
# `m2pets merge` copies sources out of common/ and game/.
m2pets_share(tools client_patch common game)
configure_file(launcher.in ${CMAKE_BINARY_DIR}/bin/m2pets @ONLY)
