# Qt Test defines macros by folder, and the precompiled header is only good in the folder that made it.
cmake_language(DEFER DIRECTORY "${PROJECT_SOURCE_DIR}/tests" CALL garden_tests games games/engine garden_batch)
