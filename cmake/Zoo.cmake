# Built on demand, by benchmarks/zoo/score.py.
add_executable(zoo_complexity EXCLUDE_FROM_ALL benchmarks/zoo/complexity.cpp)
target_link_libraries(zoo_complexity PRIVATE benchmark::benchmark)
