# Installs the headers, and a package for find_package(queens) that can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/queens")
set_target_properties(queens_library PROPERTIES EXPORT_NAME queens)

install(DIRECTORY include/queens TYPE INCLUDE)
install(TARGETS queens_library EXPORT queens-targets
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT queens-targets NAMESPACE queens:: DESTINATION "${package_dir}")

# Only a new major version may break a program.
write_basic_package_version_file(queens-config-version.cmake
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/queens-config.cmake cmake/hana.cmake
    "${PROJECT_BINARY_DIR}/queens-config-version.cmake" DESTINATION "${package_dir}")
install(DIRECTORY cmake/find_hana DESTINATION "${package_dir}")

# The same package in the build folder, for a project that export()s a library that links this one.
export(EXPORT queens-targets NAMESPACE queens::)
file(COPY cmake/queens-config.cmake cmake/hana.cmake cmake/find_hana DESTINATION "${PROJECT_BINARY_DIR}")
