farrier_header_library(doctest doctest/doctest.h "doctest-dev (Debian) or doctest (conda-forge, Homebrew)")

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/core/src ${PROJECT_SOURCE_DIR}/core/host)
target_link_libraries(test_support PUBLIC farrier farrier::doctest farrier::eigen farrier::boost farrier::json)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# Each folder is one test program, so a change rebuilds and reruns only its own subject.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM suites support CMakeLists.txt)
# Hosts copy values by the names of members, which Boost gives from 1.84.
if(NOT EXISTS ${FARRIER_boost_DIR}/boost/pfr/core_name.hpp)
  list(REMOVE_ITEM suites analyses)
endif()
foreach(suite IN LISTS suites)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*.cpp)
  add_executable(test_${suite} ${sources})
  farrier_compile_by_folder(test_${suite} ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(test_${suite} PRIVATE test_support)
  add_test(NAME ${suite} COMMAND test_${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/fixtures)
endforeach()
