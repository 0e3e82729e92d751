# Each tests/fuzz/NAME_fuzz.c gives a test that replays its seeds, and a libFuzzer program.
option(ORDO_FUZZ "Build the libFuzzer targets (needs clang; scripts/fuzz runs them)" OFF)

if(ORDO_FUZZ)
  # Before version 20, clang stops at NULL + 0, the end of an empty list, which C2y allows.
  target_compile_options(ordo_core PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize=pointer-overflow)
endif()

file(GLOB fuzz_targets CONFIGURE_DEPENDS tests/fuzz/*_fuzz.c)
foreach(path IN LISTS fuzz_targets)
  string(REGEX REPLACE ".*/(.*)_fuzz\\.c$" "\\1" name ${path})
  if(ORDO_FUZZ)
    file(GLOB mutator tests/fuzz/${name}_mutator.c)
    add_executable(${name}_fuzz ${path} ${mutator})
    target_compile_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${name}_fuzz PRIVATE ordo_core -fsanitize=fuzzer)
  elseif(ORDO_TESTS)
    file(GLOB seeds CONFIGURE_DEPENDS tests/data/fuzz/${name}/*)
    add_executable(${name}_replay ${path} tests/fuzz/replay.c)
    target_link_libraries(${name}_replay PRIVATE ordo_core)
    add_test(NAME ${name}_replay COMMAND ${name}_replay ${seeds})
    set_tests_properties(${name}_replay PROPERTIES LABELS unit TIMEOUT 600)
  endif()
endforeach()
