# The exhaustive searches visit millions of positions, so unlike other test code they are optimised.
garden_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(garden_doctor_support STATIC ${sources})
target_link_libraries(garden_doctor_support PUBLIC garden_core)
target_link_libraries(test_core PRIVATE garden_doctor_support)
