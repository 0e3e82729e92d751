# The library that is preloaded into a counted solver. bench/count/preload.c holds its bytes, so that
# it needs neither a data folder nor the user's compiler.
add_library(ordo_passes MODULE bench/count/driver/passes.c)
target_include_directories(ordo_passes PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(ordo_passes PRIVATE -O2 -fno-builtin -fno-sanitize=all)
target_link_options(ordo_passes PRIVATE -fno-sanitize=all -Wl,-Bsymbolic)
target_link_libraries(ordo_passes PRIVATE ${CMAKE_DL_LIBS})
set(passes ${PROJECT_BINARY_DIR}/${CMAKE_SHARED_MODULE_PREFIX}ordo_passes${CMAKE_SHARED_MODULE_SUFFIX})
set_source_files_properties(bench/count/preload.c PROPERTIES
  COMPILE_DEFINITIONS "PASSES_LIBRARY=\"${passes}\"" OBJECT_DEPENDS ${passes})
add_dependencies(ordo_core ordo_passes)
