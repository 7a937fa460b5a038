# Made in the folder above: Qt Test puts a target's folder into a macro, which must match the precompiled header.
cmake_language(DEFER DIRECTORY .. CALL garden_tests games outside/games/engine)
cmake_language(DEFER DIRECTORY .. CALL garden_tests scratch outside/scratch)
cmake_language(DEFER DIRECTORY .. CALL garden_tests kit outside/kit)
cmake_language(DEFER DIRECTORY .. CALL garden_tests python outside/python)

# These drive the two programs with Debian's Python, whose packages write the office files.
file(GLOB scripts CONFIGURE_DEPENDS */*_test.py)
foreach(script IN LISTS scripts)
    get_filename_component(folder "${script}" DIRECTORY)
    get_filename_component(suite "${folder}" NAME)
    get_filename_component(stem "${script}" NAME_WE)
    add_test(NAME ${suite}/${stem} COMMAND /usr/bin/python3 -B -m unittest ${stem} WORKING_DIRECTORY "${folder}")
    set_tests_properties(${suite}/${stem} PROPERTIES
        ENVIRONMENT "GARDEN_CLI=$<TARGET_FILE:snakegarden-cli>;GARDEN_EDITOR=$<TARGET_FILE:snakegarden>")
endforeach()
# The longest tests start first, so that no core waits for one at the end.
set_tests_properties(importing/limits_test PROPERTIES COST 100)
cmake_language(DEFER DIRECTORY .. CALL
    set_tests_properties games/page_test games/page_access_test games/page_hand_in_test games/same_game_test kit/steps_test PROPERTIES COST 100)
