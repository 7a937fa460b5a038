# The exact solver searches millions of positions, so unlike other test code it is optimised.
add_library(garden_doctor_support STATIC exact_solver.cpp exact_solver.h drawn_gardens.cpp drawn_gardens.h)
target_link_libraries(garden_doctor_support PUBLIC garden_core)
target_link_libraries(test_core PRIVATE garden_doctor_support)
