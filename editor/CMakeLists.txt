# Each layer may use those above it in this list, and nothing else.
garden_layer(messages QT Core USES garden_core)
garden_layer(render QT Gui USES garden_messages)
find_package(ZLIB REQUIRED)
garden_layer(formats QT Gui USES garden_render libzip::zip ZLIB::ZLIB)
garden_layer(batch QT Gui USES garden_formats Qt6::Concurrent)
garden_layer(state QT Gui USES garden_batch)
garden_layer(widgets QT Widgets USES garden_state)
target_compile_definitions(garden_formats PRIVATE ZLIB_CONST)
