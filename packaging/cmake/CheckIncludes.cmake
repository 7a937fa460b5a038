# cmake -DFOLDER=PATH -DALLOWED=core,editor/base -P CheckIncludes.cmake
# Fails if a source below FOLDER includes one of ours that lies outside the ALLOWED folders.
string(REPLACE "," "|" allowed "${ALLOWED}")
file(GLOB_RECURSE sources "${FOLDER}/*.cpp" "${FOLDER}/*.h")
foreach(source IN LISTS sources)
    file(STRINGS "${source}" includes REGEX "^#include \".*/")
    list(FILTER includes EXCLUDE REGEX "\"(${allowed})/")
    if(includes)
        message(SEND_ERROR "${source} includes from a layer that its own does not link: ${includes}")
    endif()
endforeach()
