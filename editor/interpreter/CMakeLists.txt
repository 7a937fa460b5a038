garden_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(garden_interpreter STATIC ${sources})
target_link_libraries(garden_interpreter PUBLIC garden_options PRIVATE nlohmann_json::nlohmann_json)
garden_hold_order(garden_interpreter "${CMAKE_CURRENT_SOURCE_DIR}")
