find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(garden_test_options INTERFACE)
target_link_libraries(garden_test_options INTERFACE garden_options Qt6::Test Qt6::Widgets)
target_compile_definitions(garden_test_options INTERFACE
    GARDEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GARDEN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# Test code gains nothing from the optimiser, and builds three times faster without it.
target_compile_options(garden_test_options INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

garden_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}/support")
add_library(garden_test_support STATIC ${sources} support/main.cpp)
# The benchmarks have a main() of their own.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(garden_test_support PUBLIC garden_test_options garden_classroom)
target_precompile_headers(garden_test_support PRIVATE ${garden_headers_Widgets} <QTest>)

set(left_out "")
if(WIN32)
    set(left_out
        posix_writing_test # Uses fork(), a limit on file size and a stand-in for rename().
        translation_test # Measures words in Linux's fonts.
        outside # Drives Linux's Python, Chromium, Node, Tiled and X server.
        fuzz # Needs clang's fuzzer.
        bench # Times the Linux build.
    )
endif()

# garden_tests(NAME FOLDER LIBRARY...): the program test_NAME, and one CTest test for each *_test.cpp.
function(garden_tests name folder)
    garden_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    foreach(stem IN LISTS left_out)
        list(FILTER sources EXCLUDE REGEX "/${stem}\\.cpp$")
    endforeach()
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE garden_test_support ${ARGN})
    target_precompile_headers(test_${name} REUSE_FROM garden_test_support)
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(stem "${source}" NAME_WE)
        add_test(NAME ${name}/${stem} COMMAND test_${name} ${stem})
    endforeach()
endfunction()

garden_tests(core core)
garden_tests(editor editor garden_document)
garden_tests(cli app/cli garden_cli)
garden_tests(gui app/gui garden_gui)
add_dependencies(test_cli snakegarden-cli snakegarden)
add_dependencies(test_gui snakegarden)

foreach(scale 1.25 1.5 1.75)
    add_test(NAME gui/scaling_test_at_${scale} COMMAND test_gui scaling_test)
    set_tests_properties(gui/scaling_test_at_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

if(WIN32)
    # Real windows would take the keyboard from each other.
    get_directory_property(window_tests TESTS)
    list(FILTER window_tests INCLUDE REGEX "^gui/")
    set_tests_properties(${window_tests} PROPERTIES RESOURCE_LOCK desktop)
endif()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    get_filename_component(folder "${suite}" DIRECTORY)
    get_filename_component(name "${folder}" NAME)
    if(NOT name IN_LIST left_out)
        add_subdirectory("${folder}")
    endif()
endforeach()
