garden_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(garden_core STATIC ${sources})
target_link_libraries(garden_core PUBLIC garden_options)
garden_hold_order(garden_core "${CMAKE_CURRENT_SOURCE_DIR}")
