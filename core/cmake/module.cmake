# The core as objects for WebAssembly, at two levels of optimisation. Pages download it, so only the folders that
# compute are built for speed. Those that read tables, plan and report are half as large at -Oz.
set(fast_folders
  averaging covariance data designs diagnostics families genome imputation kernel lasso means model numerics priors
  regression)
# Only one module has each of these groups, so a change to them relinks no other.
set(genome_folders genome)
set(tables_folders analyses findings tables)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/src src/*)
# The linker keeps the first copy that it meets of a template, so the fast folders go first.
list(REMOVE_ITEM folders ${fast_folders})
list(PREPEND folders ${fast_folders})

foreach(library farrier farrier_genome farrier_tables)
  add_library(${library} INTERFACE)
endforeach()
target_compile_features(farrier INTERFACE cxx_std_20)
target_include_directories(farrier INTERFACE include)

foreach(folder IN LISTS folders)
  set(objects farrier_folder_${folder})
  file(GLOB_RECURSE folder_sources CONFIGURE_DEPENDS src/${folder}/*.cpp)
  add_library(${objects} OBJECT ${folder_sources})
  farrier_compile_by_folder(${objects} ${CMAKE_CURRENT_SOURCE_DIR}/src)
  farrier_use_headers(${objects})
  if(folder IN_LIST fast_folders)
    target_compile_options(${objects} PRIVATE -O2)
  else()
    target_compile_options(${objects} PRIVATE -Oz)
  endif()
  # Boost.Math rounds under its default policy here and there, and that one message would pull in iostreams.
  target_compile_definitions(${objects} PRIVATE BOOST_MATH_ROUNDING_ERROR_POLICY=ignore_error)
  set(library farrier)
  foreach(group genome tables)
    if(folder IN_LIST ${group}_folders)
      set(library farrier_${group})
    endif()
  endforeach()
  target_sources(${library} INTERFACE $<TARGET_OBJECTS:${objects}>)
endforeach()
