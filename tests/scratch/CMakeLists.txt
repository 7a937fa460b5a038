# Made in the folder above: Qt Test puts a target's folder into a macro, which must match the precompiled header.
cmake_language(DEFER DIRECTORY .. CALL garden_tests scratch scratch)
