find_package(benchmark REQUIRED)

garden_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
# Built only on request, with "packaging/build dev garden_bench". clang-tidy still checks that it compiles.
add_executable(garden_bench EXCLUDE_FROM_ALL ${sources} main.cpp)
target_link_libraries(garden_bench PRIVATE garden_gui garden_doctor_support benchmark::benchmark)
garden_precompile(garden_bench Widgets)
