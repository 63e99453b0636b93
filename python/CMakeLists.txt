cmake_minimum_required(VERSION 3.25)
project(farrier_python LANGUAGES CXX)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH root)

if(SKBUILD_STATE STREQUAL "sdist")
  include(cmake/headers.cmake)
  farrier_vendor_headers()
  return()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(MSVC)
  add_compile_options(/utf-8 /bigobj /permissive-)
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS Development.SABIModule)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)
nanobind_add_module(_core STABLE_ABI extension.cpp)
install(TARGETS _core LIBRARY DESTINATION farrier COMPONENT python)

if(DEFINED ENV{FARRIER_BUILD})
  # A build of the repository, so that the tests of every language share one compilation of the core.
  target_include_directories(_core PRIVATE ${root}/core/include ${root}/core/host/native)
  target_link_libraries(_core PRIVATE
    $ENV{FARRIER_BUILD}/core/host/native/libfarrier_host.a $ENV{FARRIER_BUILD}/core/libfarrier.a Threads::Threads)
else()
  include(cmake/headers.cmake)
  # As the core is tested. -O3 takes much longer to compile.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  add_subdirectory(${root} farrier EXCLUDE_FROM_ALL)
  target_link_libraries(_core PRIVATE farrier_host)
endif()
