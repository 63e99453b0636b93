cmake_minimum_required(VERSION 3.25)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(farrier VERSION ${version} LANGUAGES CXX)

option(FARRIER_TESTS "Build the native tests" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(core/cmake/dependencies.cmake)
include(core/cmake/unity.cmake)

if(EMSCRIPTEN)
  # Eigen vectorises only when it sees an SSE level; Emscripten maps those intrinsics to WebAssembly SIMD.
  # Never add -mrelaxed-simd: Node 20 refuses it, and it miscompiles Eigen's matrix product.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions)
  # For the pages' size budget: optimise across units, and keep no names of types.
  add_compile_options(-flto -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-fno-rtti)
endif()

add_subdirectory(core)

if(EMSCRIPTEN)
  add_subdirectory(wasm/bindings)
elseif(FARRIER_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
