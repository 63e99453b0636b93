# Eigen, Boost, nlohmann/json and doctest are used as headers only. Each is looked for on CMAKE_PREFIX_PATH, then in the
# toolchain that `npm test` creates, then on the system.
function(farrier_header_library target header packages)
  find_path(FARRIER_${target}_DIR ${header}
    HINTS "$ENV{FARRIER_TOOLCHAIN}/include" "$ENV{HOME}/.cache/farrier/toolchain-2/include"
    PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH)
  if(NOT FARRIER_${target}_DIR)
    message(FATAL_ERROR "${header} was not found. Install ${packages}, or add its prefix to CMAKE_PREFIX_PATH.")
  endif()
  add_library(farrier::${target} INTERFACE IMPORTED)
  target_include_directories(farrier::${target} INTERFACE "${FARRIER_${target}_DIR}")
endfunction()

farrier_header_library(eigen Eigen/Core "libeigen3-dev (Debian) or eigen (conda-forge, Homebrew)")
farrier_header_library(boost boost/version.hpp "libboost-dev (Debian), libboost-headers (conda-forge) or boost")
# WebAssembly emulates long double in software, and Boost.Math would compute in it by default.
target_compile_definitions(farrier::boost INTERFACE BOOST_MATH_PROMOTE_DOUBLE_POLICY=false)
farrier_header_library(json nlohmann/json.hpp "nlohmann-json3-dev (Debian), nlohmann_json (conda-forge) or nlohmann-json")
# Its streams would pull iostreams into the WebAssembly module.
target_compile_definitions(farrier::json INTERFACE JSON_NO_IO)
