# The entry that Python and R share. It copies values by the names of members, which Boost gives from 1.84.
if(NOT EXISTS ${FARRIER_boost_DIR}/boost/pfr/core_name.hpp)
  return()
endif()

cmake_path(SET core NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${core}/schema.json)
file(READ ${core}/schema.json bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(CONFIGURE OUTPUT schema.inc CONTENT "${bytes}\n")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(farrier_host STATIC EXCLUDE_FROM_ALL ${sources})
set_target_properties(farrier_host PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)
# It is most of the work, and changes with every public header.
set_source_files_properties(entries.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(farrier_host PUBLIC . PRIVATE .. ${core}/src ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(farrier_host PUBLIC farrier PRIVATE farrier::eigen farrier::boost farrier::json)
if(NOT MSVC)
  target_compile_options(farrier_host PRIVATE -Wall -Wextra -Wno-missing-field-initializers -Wno-sign-compare)
endif()
