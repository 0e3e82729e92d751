cmake_minimum_required(VERSION 3.18)
project(ordo VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Checks, times and charts solutions of coding-test problems")

option(ORDO_WERROR "Treat warnings as errors" OFF)
option(ORDO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ORDO_TESTS "Build the tests (needs cmocka and python3)" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Flags)
include(Dependencies)
include(Embed)
include(BuildInfo)

# Every source file in these folders is built. A folder may use only those after it.
set(ORDO_FOLDERS cli study report plots findings bench record variants gen problems analysis base)
foreach(folder IN LISTS ORDO_FOLDERS)
  file(GLOB_RECURSE ${folder}_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
       ${folder}/*.c ${folder}/*.cpp)
  list(APPEND sources ${${folder}_sources})
endforeach()
# Drivers run in a solver's process, and are no part of ordo's own.
list(FILTER sources EXCLUDE REGEX "/driver/|^cli/main.c$")

add_library(ordo_core STATIC ${sources} ${ORDO_EMBEDDED_SOURCE} ${ORDO_BUILD_INFO_SOURCE})
target_include_directories(ordo_core PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(ordo_core PUBLIC ordo_dependencies)
add_dependencies(ordo_core ordo_build_info)
include(Preload)
include(Variants)
include(Commands)

add_executable(ordo cli/main.c)
target_link_libraries(ordo PRIVATE ordo_core)

include(Install)
include(Zoo)
include(Fuzz)

if(ORDO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
