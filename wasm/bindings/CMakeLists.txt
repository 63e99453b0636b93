file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(core ${sources})
farrier_compile_by_folder(core ${PROJECT_SOURCE_DIR}/wasm)
target_link_libraries(core PRIVATE farrier farrier::boost embind)
# Jobs and their tasks are not public.
target_include_directories(core PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
set_target_properties(core PROPERTIES SUFFIX .mjs)
# The bindings only copy values, so they are built for size, not speed.
target_compile_options(core PRIVATE -Oz)
target_link_options(core PRIVATE
  -Oz -fwasm-exceptions -Wno-version-check --no-entry
  # A second round of Binaryen, and no fallback for TextDecoder, for the pages' size budget.
  -sBINARYEN_EXTRA_PASSES=--traps-never-happen,-Oz -sTEXTDECODER=2
  -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
  # The library hands the glue a compiled module, so it needs no loader for Node or the network.
  -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
  # Eigen puts up to 128 kB on the stack, more than Emscripten's default.
  -sSTACK_SIZE=1MB
  # No eval, so that the module runs under a strict content security policy.
  -sDYNAMIC_EXECUTION=0)
