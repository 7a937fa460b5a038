find_package(benchmark REQUIRED)

garden_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
# Built only on request, with "packaging/build dev garden_bench". clang-tidy still checks that it compiles.
add_executable(garden_bench EXCLUDE_FROM_ALL ${sources} main.cpp)
# It takes the tests' made-up games, but not their options, which turn the optimiser off.
target_link_libraries(garden_bench PRIVATE
    $<TARGET_FILE:garden_test_support> garden_gui garden_doctor_support $<TARGET_FILE:Qt6::Test> benchmark::benchmark)
add_dependencies(garden_bench garden_test_support)
garden_precompile(garden_bench Widgets)
