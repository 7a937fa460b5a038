# These drive the command line with Debian's Python, whose packages write the office files.
foreach(suite limits office tiled)
    add_test(NAME importing/${suite}_test
        COMMAND /usr/bin/python3 -B -m unittest ${suite}_test WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(importing/${suite}_test PROPERTIES ENVIRONMENT GARDEN_CLI=$<TARGET_FILE:snakegarden-cli>)
endforeach()
