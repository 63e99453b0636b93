# PyPI does not supply Eigen, Boost or nlohmann/json. The source package carries their headers in vendor/. A build
# from git takes installed ones, and otherwise these archives.
include(FetchContent)
set(vendor ${CMAKE_CURRENT_SOURCE_DIR}/vendor)

# Sets the variable that core/cmake/dependencies.cmake reads.
function(farrier_find_headers name header url sha256)
  set(hints "$ENV{FARRIER_TOOLCHAIN}/include")
  if(EXISTS ${root}/PKG-INFO)
    set(hints ${vendor} NO_DEFAULT_PATH)
  endif()
  find_path(FARRIER_${name}_DIR ${header} HINTS ${hints} PATH_SUFFIXES eigen3)
  if(NOT FARRIER_${name}_DIR)
    # Naming a folder that is not there keeps their own builds from running.
    FetchContent_Declare(${name} URL ${url} URL_HASH SHA256=${sha256} SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    find_path(FARRIER_${name}_DIR ${header} HINTS ${${name}_SOURCE_DIR} PATH_SUFFIXES include NO_DEFAULT_PATH REQUIRED)
  endif()
endfunction()

farrier_find_headers(eigen Eigen/Core https://gitlab.com/libeigen/eigen/-/archive/5.0.1/eigen-5.0.1.tar.gz
  e9c326dc8c05cd1e044c71f30f1b2e34a6161a3b6ecf445d56b53ff1669e3dec)
# This header came with Boost 1.84.
farrier_find_headers(boost boost/pfr/core_name.hpp https://archives.boost.io/release/1.91.0/source/boost_1_91_0.tar.bz2
  de5e6b0e4913395c6bdfa90537febd9028ea4c0735d2cdb0cd9b45d5f51264f5)
farrier_find_headers(json nlohmann/json.hpp https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
  4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)

# Boost is large, so this takes only the headers that the core reaches on any platform. Those of `config` and `mpl`
# are included through macros, which it cannot follow.
function(farrier_vendor_headers)
  file(REMOVE_RECURSE ${vendor})
  file(COPY ${FARRIER_eigen_DIR}/Eigen ${FARRIER_json_DIR}/nlohmann DESTINATION ${vendor})
  file(COPY ${FARRIER_boost_DIR}/boost/config ${FARRIER_boost_DIR}/boost/mpl DESTINATION ${vendor}/boost)
  file(GLOB_RECURSE waiting ${root}/core/*.hpp ${root}/core/*.cpp ${vendor}/boost/config/*.hpp)
  while(waiting)
    list(POP_FRONT waiting file)
    file(STRINGS ${file} lines REGEX "^[ \t]*#[ \t]*(include|define).*[<\"].*\\.[hi]")
    string(REGEX MATCHALL "[<\"][A-Za-z0-9_./]+[>\"]" names "${lines}")
    cmake_path(GET file PARENT_PATH folder)
    foreach(name IN LISTS names)
      string(REGEX REPLACE "[<>\"]" "" name ${name})
      foreach(header ${FARRIER_boost_DIR}/${name} ${folder}/${name})
        cmake_path(RELATIVE_PATH header BASE_DIRECTORY ${FARRIER_boost_DIR} OUTPUT_VARIABLE path)
        cmake_path(NORMAL_PATH path)
        if(path MATCHES "^boost/" AND EXISTS ${header} AND NOT seen_${path})
          set(seen_${path} TRUE)
          configure_file(${header} ${vendor}/${path} COPYONLY)
          list(APPEND waiting ${FARRIER_boost_DIR}/${path})
        endif()
      endforeach()
    endforeach()
  endwhile()
endfunction()
