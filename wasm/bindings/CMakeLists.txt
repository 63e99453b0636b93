# Each file of modules/ is compiled into the module of that name. `core` has the functions of `means` too, and
# `tables` those of both, so that no page needs two of them.
file(GLOB shared CONFIGURE_DEPENDS *.cpp)
add_library(bindings INTERFACE)
target_link_libraries(bindings INTERFACE farrier::boost)
# Jobs and their tasks are not public.
target_include_directories(bindings INTERFACE . ${PROJECT_SOURCE_DIR}/core/host ${PROJECT_SOURCE_DIR}/core/src ${PROJECT_SOURCE_DIR}/core/include)
target_compile_features(bindings INTERFACE cxx_std_20)
# The bindings only copy values, so they are built for size, not speed.
target_compile_options(bindings INTERFACE -Oz)

function(farrier_bindings name)
  add_library(bindings_${name} OBJECT ${ARGN})
  target_link_libraries(bindings_${name} PRIVATE bindings)
endfunction()

function(farrier_module name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE bindings_shared ${ARGN} farrier embind)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  target_link_options(${name} PRIVATE
    -Oz -fwasm-exceptions -Wno-version-check --no-entry
    # A second round of Binaryen, and no fallback for TextDecoder, for the pages' size budget.
    -sBINARYEN_EXTRA_PASSES=--traps-never-happen,-Oz -sTEXTDECODER=2
    -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
    # Keeps the names of imports and exports, so that the glue of `tables` serves every module.
    -lexports.js
    # The library hands the glue a compiled module, so it needs no loader for Node or the network.
    -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
    # Eigen puts up to 128 kB on the stack, more than Emscripten's default.
    -sSTACK_SIZE=1MB
    # No eval, so that the module runs under a strict content security policy.
    -sDYNAMIC_EXECUTION=0)
endfunction()

farrier_bindings(shared ${shared})
foreach(name core means genome tables)
  farrier_bindings(${name} modules/${name}.cpp)
endforeach()
farrier_module(core bindings_core bindings_means)
farrier_module(means bindings_means)
farrier_module(genome bindings_genome farrier_genome)
farrier_module(tables bindings_tables bindings_core bindings_means farrier_tables)
