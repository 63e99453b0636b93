file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
set_source_files_properties(src/support/version.cpp
  PROPERTIES COMPILE_DEFINITIONS FARRIER_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE declaring CONFIGURE_DEPENDS include/*.hpp src/*.hpp src/*.cpp)
add_custom_command(OUTPUT class-names-checked
  COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/unique_classes.cmake
  COMMAND ${CMAKE_COMMAND} -E touch class-names-checked
  DEPENDS ${declaring} cmake/unique_classes.cmake
  COMMENT "Checking that no two classes share a name")
add_custom_target(farrier_unique_classes DEPENDS class-names-checked)

function(farrier_use_headers target)
  add_dependencies(${target} farrier_unique_classes)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
    PRIVATE src)
  # No public header includes these, so a program that links the installed library needs none of them.
  target_link_libraries(${target}
    PRIVATE $<BUILD_INTERFACE:farrier::eigen> $<BUILD_INTERFACE:farrier::boost> $<BUILD_INTERFACE:farrier::json>)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -Wno-sign-compare)
  endif()
endfunction()

if(EMSCRIPTEN)
  include(cmake/module.cmake)
  return()
endif()

# GCC puts a loop that chooses between values in vectors only with these.
set_source_files_properties(src/numerics/vectors.cpp
  PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-O3;-fno-trapping-math>")
add_library(farrier ${sources})
add_library(farrier::farrier ALIAS farrier)
farrier_compile_by_folder(farrier ${CMAKE_CURRENT_SOURCE_DIR}/src)
farrier_use_headers(farrier)
# Python and R load it as part of a shared library.
set_target_properties(farrier PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT MSVC)
  target_link_options(farrier INTERFACE -pthread)
  # Without this, position-independent code may not inline its own functions.
  target_compile_options(farrier PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
endif()

set(FARRIER_ARCH "" CACHE STRING "The processor to compile for, such as native or x86-64-v3. Empty runs on any.")
if(FARRIER_ARCH)
  # The tests share private headers with the library, whose layout depends on the width of a vector.
  target_compile_options(farrier PUBLIC $<BUILD_INTERFACE:$<IF:$<BOOL:${MSVC}>,/arch:,-march=>${FARRIER_ARCH}>)
endif()

add_subdirectory(host/native)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/farrier)
write_basic_package_version_file(farrierConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS farrier EXPORT farrier)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT farrier NAMESPACE farrier:: FILE farrierConfig.cmake DESTINATION ${config_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/farrierConfigVersion.cmake DESTINATION ${config_dir})
