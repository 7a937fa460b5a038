option(GARDEN_FUZZER "Link the fuzzer, which needs clang" OFF)

# The sanitizers' build is not optimised, which halves its time. Only searches and the interpreter need the optimiser.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    foreach(layer core interpreter)
        target_compile_options(garden_${layer} PRIVATE -O1)
    endforeach()
endif()

if(GARDEN_FUZZER)
    foreach(layer base packs scratch importing interpreter marking classroom)
        target_compile_options(garden_${layer} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    add_executable(garden_fuzz fuzz_games.cpp fuzz_targets.cpp)
    target_link_options(garden_fuzz PRIVATE -fsanitize=fuzzer)
else()
    # Still compiled and linted, so that it keeps up with the readers.
    add_library(garden_fuzz OBJECT fuzz_games.cpp fuzz_targets.cpp)
endif()
target_link_libraries(garden_fuzz PRIVATE garden_classroom)
