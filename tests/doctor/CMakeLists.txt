# The exact solver searches millions of positions, so unlike other test code it is optimised.
add_library(garden_exact_solver STATIC exact_solver.cpp exact_solver.h)
target_link_libraries(garden_exact_solver PUBLIC garden_core)
target_link_libraries(test_core PRIVATE garden_exact_solver)
