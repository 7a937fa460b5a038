find_package(benchmark REQUIRED)

garden_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(garden_bench ${sources} main.cpp)
target_link_libraries(garden_bench PRIVATE garden_gui garden_doctor_support benchmark::benchmark)
garden_precompile(garden_bench Widgets)
