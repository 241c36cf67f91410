include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(libraries tileloom_runtime tileloom_c)
set(pkg_configs tileloom)
if(TILELOOM_FORMATS)
  list(APPEND libraries tileloom_formats)
  list(APPEND pkg_configs tileloom-formats)
endif()
install(TARGETS ${libraries} EXPORT tileloom)
install(DIRECTORY include/tileloom TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tileloom)
configure_file(cmake/tileloom-config.cmake.in tileloom-config.cmake @ONLY)
write_basic_package_version_file(tileloom-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT tileloom NAMESPACE tileloom:: FILE tileloom-targets.cmake DESTINATION ${package_folder})
install(FILES cmake/format-libraries.cmake ${PROJECT_BINARY_DIR}/tileloom-config.cmake
  ${PROJECT_BINARY_DIR}/tileloom-config-version.cmake DESTINATION ${package_folder})

# Paths are relative to the .pc file, so that a tarball works wherever it is unpacked.
file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(name ${pkg_configs})
  configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/tileloom PATTERN CMakeLists.txt EXCLUDE)
install(FILES docs/recipe.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/tileloom/docs)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(TARGET tileloom)
  install(TARGETS tileloom)
  if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT tileloom.1 tileloom.bash DEPENDS tileloom
      COMMAND tileloom manual > tileloom.1
      COMMAND tileloom completion > tileloom.bash)
    add_custom_target(tileloom_manual ALL DEPENDS tileloom.1 tileloom.bash)
    install(FILES ${PROJECT_BINARY_DIR}/tileloom.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${PROJECT_BINARY_DIR}/tileloom.bash
      DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME tileloom)
  endif()
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The Tileloom project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libb64-dev, libcgif-dev, libfmt-dev, libpng-dev, libpugixml-dev, libzstd-dev, pkg-config")
include(CPack)
