# Builds files into the binary, so that an installed ordo needs no data folder (base/embedded.h).
if(NOT CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
       variants/*.c variants/*.yaml bench/languages/*/driver/* plots/*.gp report/*.css
       report/*.js)
  list(FILTER embedded EXCLUDE REGEX "__pycache__|/\\.")
  list(APPEND embedded bench/languages/library.h)
  set(ORDO_EMBEDDED_SOURCE ${PROJECT_BINARY_DIR}/generated/embedded_files.c)
  add_custom_command(
    OUTPUT ${ORDO_EMBEDDED_SOURCE}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=${ORDO_EMBEDDED_SOURCE}
            -P ${CMAKE_CURRENT_LIST_FILE}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DEPENDS ${embedded} ${CMAKE_CURRENT_LIST_FILE}
    VERBATIM)
  return()
endif()

set(code "#include \"base/embedded.h\"\n#include <string.h>\n")
set(lookups "")
foreach(path IN LISTS FILES)
  string(MAKE_C_IDENTIFIER ${path} name)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND code "static const unsigned char ${name}[] = {${bytes}0};\n")
  string(APPEND lookups "if (strcmp(path, \"${path}\") == 0) return (const char *)${name};\n")
endforeach()
file(WRITE ${OUTPUT} "${code}const char *embedded_file(const char *path) {\n${lookups}return NULL;\n}\n")
