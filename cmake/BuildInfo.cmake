# Fills base/build_info.h. The commit is read at every build, so that a run never names a stale one.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  string(TOLOWER "${CMAKE_C_COMPILER_ID}" compiler)
  string(REPLACE gnu gcc compiler ${compiler})
  string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
  separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}")
  list(APPEND flags ${ORDO_SANITIZER_FLAGS} ${ORDO_SOLVER_FLAGS})
  # The last of equal flags is the one that counts.
  list(REVERSE flags)
  list(REMOVE_DUPLICATES flags)
  list(REVERSE flags)
  list(JOIN flags " " flags)
  list(JOIN ORDO_SOLVER_FLAGS " " solver_flags)
  set(ORDO_BUILD_INFO_SOURCE ${PROJECT_BINARY_DIR}/generated/build_info.c)
  add_custom_target(ordo_build_info
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${ORDO_BUILD_INFO_SOURCE} -DVERSION=${PROJECT_VERSION}
            "-DCOMPILER=${compiler} ${CMAKE_C_COMPILER_VERSION}" "-DFLAGS=${flags}"
            "-DSOLVER_FLAGS=${solver_flags}" -DBENCHMARK=${benchmark_VERSION}
            -DSANITIZED=$<BOOL:${ORDO_SANITIZE}> -P ${CMAKE_CURRENT_LIST_FILE}
    BYPRODUCTS ${ORDO_BUILD_INFO_SOURCE}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
  return()
endif()

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/../.git)
  execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=*
                  OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT COMMIT)
  set(COMMIT unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} ESCAPE_QUOTES @ONLY CONTENT [[
#include "base/build_info.h"
const char *const BUILD_VERSION = "@VERSION@";
const char *const BUILD_COMMIT = "@COMMIT@";
const char *const BUILD_COMPILER = "@COMPILER@";
const char *const BUILD_FLAGS = "@FLAGS@";
const char *const BUILD_SOLVER_FLAGS = "@SOLVER_FLAGS@";
const char *const BUILD_BENCHMARK_VERSION = "@BENCHMARK@";
const int BUILD_SANITIZED = @SANITIZED@;
]])
