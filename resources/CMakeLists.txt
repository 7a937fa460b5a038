# garden_resources(TARGET PREFIX BASE PATTERN...): builds the files below BASE into TARGET, as :PREFIX/NAME.
function(garden_resources target prefix base)
    list(TRANSFORM ARGN PREPEND "${base}/" OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    string(MAKE_C_IDENTIFIER "${target}${prefix}" name)
    qt_add_resources(${target} ${name} PREFIX "${prefix}" BASE "${base}" FILES ${files})
endfunction()

garden_resources(garden_packs /levels "${PROJECT_SOURCE_DIR}/levels" *.snakepack)
garden_resources(garden_ui / "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.png *.qss)
garden_resources(garden_base / "${CMAKE_CURRENT_SOURCE_DIR}" scratch/*.txt kit/*.txt marking/*.py games/*.py games/*.js games/*.html games/*.css)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(garden_base translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
add_custom_target(garden_catalogues DEPENDS ${compiled})
add_dependencies(garden_base garden_catalogues)

# For translations/update.
if(BUILD_TESTING)
    add_executable(list_words translations/list_words.cpp)
    target_link_libraries(list_words PRIVATE garden_exporting)
endif()
