# The core as objects for the WebAssembly module. Every page downloads all of it, so only the inner loops are
# built for speed. Messages, checks and summaries are nearly half the size at -Oz, and take no time that shows.
set(inner_loops "src/(designs|diagnostics|priors)/|src/numerics/(vectors|column_sum|outer_product|random|polya_gamma)|dense_list|(partial|multinomial)_likelihood")
set(outer_loops "src/(averaging|covariance|data|families|kernel|lasso|means|numerics)/|src/model/(predict|linear_draws|draws|columns)|src/regression/(chain|sampler|linkage|transitions/)")
# The files of those folders that plan, check and report.
set(paperwork
  [a-z]+_estimate [a-z]+_work axes calibration center checks classes combine compare_priors concordance curves data definition estimate
  filled_cells fit fit_means hyper_summary job outcome plan posterior_draws proportionality relevance_run report run
  scoring selection shrink small_fit sparsity_verdict special task tau_rules warnings)
list(JOIN paperwork "|" paperwork)

function(farrier_objects name level pattern except)
  set(chosen ${sources})
  list(FILTER chosen INCLUDE REGEX "${pattern}")
  list(FILTER chosen EXCLUDE REGEX "${except}")
  list(REMOVE_ITEM sources ${chosen})
  set(sources ${sources} PARENT_SCOPE)
  add_library(farrier_${name} OBJECT ${chosen})
  farrier_compile_by_folder(farrier_${name} ${CMAKE_CURRENT_SOURCE_DIR}/src)
  farrier_use_headers(farrier_${name})
  target_compile_options(farrier_${name} PRIVATE -${level})
  # Boost.Math rounds under its default policy here and there, and that one message would pull in iostreams.
  target_compile_definitions(farrier_${name} PRIVATE BOOST_MATH_ROUNDING_ERROR_POLICY=ignore_error)
endfunction()

add_library(farrier INTERFACE)
target_compile_features(farrier INTERFACE cxx_std_20)
target_include_directories(farrier INTERFACE include)
# Only one module has these, so a change to them relinks no other.
farrier_objects(genome O2 "src/genome/|src/designs/correlations" "^$")
# The linker keeps the first copy that it meets of a template, so the fastest go first.
farrier_objects(inner O3 "${inner_loops}" "^$")
farrier_objects(outer Os "${outer_loops}" "/(${paperwork})\\.cpp")
farrier_objects(rest Oz "." "^$")
foreach(name inner outer rest)
  target_sources(farrier INTERFACE $<TARGET_OBJECTS:farrier_${name}>)
endforeach()
