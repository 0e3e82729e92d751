pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(PYTHON3 python3 REQUIRED)

# Each unit/NAME_test.c is a cmocka program, run from the source folder.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(path IN LISTS unit_tests)
  get_filename_component(name ${path} NAME_WE)
  add_executable(${name} ${path})
  target_link_libraries(${name} PRIVATE ordo_core PkgConfig::CMOCKA)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 600)
endforeach()

# Each cli/test_NAME.py drives the built program as a user would.
file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(path IN LISTS cli_tests)
  get_filename_component(name ${path} NAME_WE)
  add_test(NAME ${name} COMMAND ${PYTHON3} -B -m unittest -v ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(${name} PROPERTIES
    LABELS cli TIMEOUT 900 ENVIRONMENT ORDO=$<TARGET_FILE:ordo>)
endforeach()

# The longest start first, so that no core waits at the end.
set_tests_properties(test_declared_complexity test_verify test_run test_solution_files test_check
                     PROPERTIES COST 100)
