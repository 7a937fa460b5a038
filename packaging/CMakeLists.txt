# What `cmake --install` and `cpack` put on a system.
include(GNUInstallDirs)

install(TARGETS snakegarden snakegarden-cli)
file(GLOB packs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*.snakepack")
install(FILES ${packs} DESTINATION "${CMAKE_INSTALL_DATADIR}/snakegarden/levels")
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

set(icons "${CMAKE_INSTALL_DATADIR}/icons/hicolor")
install(FILES linux/local.snakegarden.editor.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES linux/local.snakegarden.editor.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES linux/snakegarden.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES ../resources/icons/snakegarden.png DESTINATION "${icons}/256x256/apps")
install(FILES ../resources/icons/source/snakegarden.svg DESTINATION "${icons}/scalable/apps")

set(docs "${CMAKE_INSTALL_DATADIR}/doc/snakegarden")
install(FILES ../LICENSE DESTINATION "${docs}" RENAME copyright)
install(DIRECTORY ../docs/ DESTINATION "${docs}" FILES_MATCHING PATTERN *.md PATTERN *.png)

# Debian wants these compressed, with no time in the header.
function(garden_install_compressed source destination)
    get_filename_component(name "${source}" NAME)
    configure_file("${source}" "${name}" @ONLY)
    set(plain "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    execute_process(COMMAND gzip --best --no-name --force --keep "${plain}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${plain}.gz" DESTINATION "${destination}")
endfunction()
garden_install_compressed(linux/snakegarden.1 "${CMAKE_INSTALL_MANDIR}/man1")
garden_install_compressed(linux/snakegarden-cli.1 "${CMAKE_INSTALL_MANDIR}/man1")
garden_install_compressed(linux/changelog "${docs}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME snakegarden)
set(CPACK_PACKAGE_CONTACT "The Snake Garden contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for classes that code Snake")
set(CPACK_PACKAGE_DESCRIPTION "Paint walled gardens and portal levels, prove that they can be won, and
play them. Export them for Scratch, Python, the browser or paper.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# None shows in the programs' links: Qt loads its plug-ins and its own words itself, and a PDF needs a font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk, fonts-noto-color-emoji")
include(CPack)
