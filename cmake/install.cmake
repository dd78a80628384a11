# What `make install` installs.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ouro)

install(TARGETS ouro_static ouro_shared EXPORT ouro)
install(DIRECTORY include/ouro TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT ouro NAMESPACE ouro:: FILE ouro-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(ouro-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ouro-config-version.cmake DESTINATION ${package_folder})

# The pkg-config file finds the headers from its own place, so it is right under any prefix.
file(RELATIVE_PATH pkgconfig_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/ouro.pc.in ouro.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ouro.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(OURO_LIBRARY_ONLY)
  return()
endif()

install(TARGETS ouro)
install(DIRECTORY docs deploy TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY src/lab/kit DESTINATION ${CMAKE_INSTALL_DATADIR}/ouro PATTERN bot_line.* EXCLUDE)
install(FILES src/text/bot_line.c src/text/bot_line.h src/text/json_scanner.h
        DESTINATION ${CMAKE_INSTALL_DATADIR}/ouro/kit)
install(DIRECTORY ${compiler_folder} DESTINATION share/ouro COMPONENT compiler)

# Has tools/manual write one of its formats to `name`, and installs that in `folder`.
function(ouro_manual format name folder)
  set(file ${PROJECT_BINARY_DIR}/manual/${name})
  add_custom_command(OUTPUT ${file} COMMAND tools-manual ${format} > ${file} DEPENDS tools-manual
                     COMMENT "Writing manual/${name}")
  add_custom_target(manual-${format} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${folder})
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
target_link_libraries(tools-manual PRIVATE site_files)
ouro_manual(man ouro.1 ${CMAKE_INSTALL_MANDIR}/man1)
ouro_manual(bash ouro ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
ouro_manual(zsh _ouro ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

# The .deb of `make package`. Debian's zsh reads a package's completions from another folder.
install(FILES ${PROJECT_BINARY_DIR}/manual/_ouro COMPONENT debian EXCLUDE_FROM_ALL
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};ouro;Unspecified;/;${PROJECT_BINARY_DIR};ouro;debian;/")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Snake for the terminal, the browser and bots")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The game, its web server, and the C library of its rules.")
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Ouro authors")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libcurl4) # loaded only when it is needed, so not found by SHLIBDEPS
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ouro-compiler)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
include(CPack)

# The lab's compiler is a .deb of its own, since it is larger than all the rest.
file(CONFIGURE OUTPUT CompilerPackage.cmake CONTENT [[
include("@PROJECT_BINARY_DIR@/CPackConfig.cmake")
set(CPACK_INSTALL_CMAKE_PROJECTS "@PROJECT_BINARY_DIR@;ouro;compiler;/")
set(CPACK_PACKAGE_NAME ouro-compiler)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "The C compiler of Ouro's lab")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "clang for the browser, which `ouro serve` hands to students.")
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ouro (= @PROJECT_VERSION@)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS OFF)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS OFF)
]] @ONLY)
