# The settings that all of our targets share.

# The moc of Qt 6.4 fails on some C++20 standard headers, and needs none of them.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+")

add_library(garden_options INTERFACE)
target_include_directories(garden_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(garden_options INTERFACE GARDEN_VERSION="${PROJECT_VERSION}")
# What later Qts deprecate has no replacement in the oldest that we build with.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    target_compile_definitions(garden_options INTERFACE QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
if(MSVC)
    target_compile_options(garden_options INTERFACE /W4 /utf-8 $<$<BOOL:${GARDEN_WARNINGS_AS_ERRORS}>:/WX>)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(garden_options INTERFACE -Wall -Wextra -Wpedantic -Wshadow
        -Wno-missing-field-initializers $<$<BOOL:${GARDEN_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

# Every source below `folder`, apart from a program's main.cpp.
function(garden_sources result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Only the headers that most sources use. Whole modules take twice as long to precompile, and slow every source.
set(garden_headers_Core <algorithm> <functional> <random> <span> <QCoreApplication> <QDir> <QHash> <QJsonArray>
    <QJsonDocument> <QJsonObject> <QMap> <QRegularExpression> <QSet> <QThreadPool>)
set(garden_headers_Gui ${garden_headers_Core} <QImage> <QPainter> <QPainterPath>)
set(garden_headers_Widgets ${garden_headers_Gui} <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog>
    <QKeyEvent> <QLabel> <QListWidget> <QMainWindow> <QMenu> <QPushButton> <QSettings> <QTimer>)

# One precompiled header for each Qt module, shared by the targets that go as far as that module.
function(garden_precompile target module)
    # These layers spend their time inside Qt. Built small, they take less memory and less time to compile.
    set(small $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Os>)
    if(NOT TARGET garden_pch_${module})
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/pch_${module}.cpp" CONTENT "\n")
        add_library(garden_pch_${module} OBJECT "${PROJECT_BINARY_DIR}/pch_${module}.cpp")
        target_link_libraries(garden_pch_${module} PRIVATE garden_options Qt6::${module})
        target_precompile_headers(garden_pch_${module} PRIVATE ${garden_headers_${module}})
        target_compile_options(garden_pch_${module} PRIVATE ${small})
    endif()
    target_compile_options(${target} PRIVATE ${small})
    target_precompile_headers(${target} REUSE_FROM garden_pch_${module})
endfunction()

# garden_hold_order(TARGET FOLDER USED...): the library may include only its own folder, and those that it links.
# All share one include path, so the compiler alone would accept any.
function(garden_hold_order target folder)
    file(RELATIVE_PATH allowed "${PROJECT_SOURCE_DIR}" "${folder}")
    foreach(used IN LISTS ARGN)
        get_property(theirs GLOBAL PROPERTY folders_of_${used})
        list(APPEND allowed ${theirs})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_property(GLOBAL PROPERTY folders_of_${target} ${allowed})
    list(JOIN allowed "," allowed)
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}"
        "-DALLOWED=${allowed}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake")
endfunction()

# garden_layer(NAME QT MODULE USES ...): the folder NAME as the library garden_NAME.
function(garden_layer name)
    cmake_parse_arguments(layer "" "QT" "USES" ${ARGN})
    garden_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
    add_library(garden_${name} STATIC ${sources})
    target_link_libraries(garden_${name} PUBLIC ${layer_USES} Qt6::${layer_QT})
    set_target_properties(garden_${name} PROPERTIES AUTOMOC ON)
    garden_precompile(garden_${name} ${layer_QT})
    garden_hold_order(garden_${name} "${CMAKE_CURRENT_SOURCE_DIR}/${name}" ${layer_USES})
endfunction()

# garden_describe(NAME DESCRIPTION): gives a Windows program its icon, manifest and version data.
function(garden_describe target description)
    if(WIN32)
        configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in" ${target}.rc @ONLY)
        target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
        target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endif()
endfunction()
