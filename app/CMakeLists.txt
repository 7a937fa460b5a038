garden_layer(cli QT Gui USES garden_classroom)
add_executable(snakegarden-cli cli/main.cpp)
target_link_libraries(snakegarden-cli PRIVATE garden_cli)
garden_describe(snakegarden-cli "Snake Garden command line")

garden_layer(gui QT Widgets USES garden_ui)
add_executable(snakegarden WIN32 gui/main.cpp)
target_link_libraries(snakegarden PRIVATE garden_gui)
garden_describe(snakegarden "Snake Garden")
