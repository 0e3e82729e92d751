find_package(PkgConfig REQUIRED)
find_package(benchmark 1.7 REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash>=0.8)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.14)
find_path(BSD_TREE_INCLUDE_DIR bsd/sys/tree.h REQUIRED)

add_library(ordo_dependencies INTERFACE)
target_include_directories(ordo_dependencies SYSTEM INTERFACE ${BSD_TREE_INCLUDE_DIR})
target_link_libraries(ordo_dependencies INTERFACE
  benchmark::benchmark PkgConfig::XXHASH PkgConfig::JANSSON m ${CMAKE_DL_LIBS})
