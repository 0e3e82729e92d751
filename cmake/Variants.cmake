# variants/puzzle/tuned.c defines `solution`, as the judge wants it; here it becomes puzzle_tuned.
foreach(path IN LISTS variants_sources)
  if(NOT path MATCHES "/table\\.c$" AND path MATCHES "^variants/([^/]+/.+)\\.c$")
    string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} name)
    set_source_files_properties(${path} PROPERTIES
      COMPILE_DEFINITIONS solution=${name}
      COMPILE_OPTIONS "${ORDO_SOLVER_FLAGS};-Wno-missing-prototypes")
  endif()
endforeach()
