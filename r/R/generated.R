# Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.

fit_regression <- function(
  x,
  y,
  ...,
  names = NULL,
  family = NULL,
  noise_df = NULL,
  prior = NULL,
  expected_signals = NULL,
  tau_scale = NULL,
  tau = NULL,
  slab = NULL,
  unpenalized = NULL,
  unpenalized_scale = NULL,
  sigma_prior = NULL,
  standardize = NULL,
  groups = NULL,
  group_correlation = NULL,
  level = NULL,
  chains = NULL,
  seed = random_seed(),
  target_ess = NULL,
  max_iterations = NULL,
  keep_draws = NULL,
  threads = NULL,
  offset = NULL,
  weights = NULL,
  trials = NULL,
  status = NULL,
  strata = NULL,
  ties = NULL,
  cluster = NULL,
  settle_borderline = NULL,
  loo = NULL,
  sensitivity = NULL,
  protect_unpenalized = NULL,
  categories = NULL,
  prior_columns = NULL,
  imputations = NULL,
  slab_prior_scale = NULL,
  prior_scales = NULL,
  start = NULL,
  subject = NULL,
  competing = NULL,
  groupings = NULL,
  shared_scales = NULL
) {
  run("fit_regression", c(as.list(environment()), list(...)))
}

cross_validate <- function(
  x,
  y,
  ...,
  names = NULL,
  family = NULL,
  noise_df = NULL,
  prior = NULL,
  expected_signals = NULL,
  tau_scale = NULL,
  tau = NULL,
  slab = NULL,
  unpenalized = NULL,
  unpenalized_scale = NULL,
  sigma_prior = NULL,
  standardize = NULL,
  groups = NULL,
  group_correlation = NULL,
  level = NULL,
  chains = NULL,
  seed = random_seed(),
  target_ess = NULL,
  max_iterations = NULL,
  keep_draws = NULL,
  offset = NULL,
  weights = NULL,
  trials = NULL,
  status = NULL,
  strata = NULL,
  ties = NULL,
  cluster = NULL,
  settle_borderline = NULL,
  loo = NULL,
  sensitivity = NULL,
  protect_unpenalized = NULL,
  categories = NULL,
  prior_columns = NULL,
  imputations = NULL,
  slab_prior_scale = NULL,
  prior_scales = NULL,
  start = NULL,
  subject = NULL,
  competing = NULL,
  groupings = NULL,
  shared_scales = NULL,
  folds = NULL,
  missing = NULL,
  threads = NULL,
  fold = NULL
) {
  run("cross_validate", c(as.list(environment()), list(...)))
}

select_predictors <- function(
  x,
  y,
  ...,
  names = NULL,
  family = NULL,
  noise_df = NULL,
  prior = NULL,
  expected_signals = NULL,
  tau_scale = NULL,
  tau = NULL,
  slab = NULL,
  unpenalized = NULL,
  unpenalized_scale = NULL,
  sigma_prior = NULL,
  standardize = NULL,
  groups = NULL,
  group_correlation = NULL,
  level = NULL,
  chains = NULL,
  seed = random_seed(),
  target_ess = NULL,
  max_iterations = NULL,
  keep_draws = NULL,
  offset = NULL,
  weights = NULL,
  trials = NULL,
  status = NULL,
  strata = NULL,
  ties = NULL,
  cluster = NULL,
  settle_borderline = NULL,
  loo = NULL,
  sensitivity = NULL,
  protect_unpenalized = NULL,
  categories = NULL,
  prior_columns = NULL,
  imputations = NULL,
  slab_prior_scale = NULL,
  prior_scales = NULL,
  start = NULL,
  subject = NULL,
  competing = NULL,
  groupings = NULL,
  shared_scales = NULL,
  folds = NULL,
  missing = NULL,
  threads = NULL,
  fold = NULL,
  max_size = NULL,
  model = NULL
) {
  run("select_predictors", c(as.list(environment()), list(...)))
}

fit_lasso <- function(
  x,
  y,
  ...,
  names = NULL,
  family = NULL,
  penalty = NULL,
  rule = NULL,
  folds = NULL,
  unpenalized = NULL,
  standardize = NULL,
  path_length = NULL,
  path_ratio = NULL,
  tolerance = NULL,
  seed = random_seed(),
  offset = NULL,
  weights = NULL,
  trials = NULL,
  status = NULL,
  strata = NULL,
  ties = NULL,
  cluster = NULL,
  start = NULL
) {
  run("fit_lasso", c(as.list(environment()), list(...)))
}

fit_model_average <- function(
  x,
  y,
  ...,
  names = NULL,
  unpenalized = NULL,
  size_prior = NULL,
  method = NULL,
  target_mcse = NULL,
  max_iterations = NULL,
  best_models = NULL,
  seed = random_seed()
) {
  run("fit_model_average", c(as.list(environment()), list(...)))
}

predict.farrier_model <- function(
  object,
  x,
  ...,
  names = NULL,
  level = NULL,
  intervals = NULL,
  offset = NULL,
  cluster = NULL,
  strata = NULL,
  times = NULL,
  groupings = NULL
) {
  options <- as.list(environment())
  run("predict", c(options[base::names(options) != "object"], list(model = object, ...)))
}

predictive_check <- function(
  model,
  x,
  y,
  ...,
  names = NULL,
  offset = NULL,
  weights = NULL,
  trials = NULL,
  status = NULL,
  strata = NULL,
  ties = NULL,
  cluster = NULL,
  seed = random_seed(),
  start = NULL,
  groupings = NULL
) {
  run("predictive_check", c(as.list(environment()), list(...)))
}

fill_medians <- function(
  x,
  ...,
  names = NULL
) {
  run("fill_medians", c(as.list(environment()), list(...)))
}

simulate_regression <- function(
  ...,
  n = NULL,
  p = NULL,
  coefficients = NULL,
  signals = NULL,
  intercept = NULL,
  correlation = NULL,
  block_size = NULL,
  family = NULL,
  sigma = NULL,
  noise_df = NULL,
  test_rows = NULL,
  seed = random_seed(),
  offset = NULL,
  trials = NULL,
  dispersion = NULL,
  classes = NULL,
  follow_up = NULL,
  clusters = NULL,
  cluster_sd = NULL
) {
  run("simulate_regression", c(as.list(environment()), list(...)))
}

simulate_sinc <- function(
  ...,
  n = NULL,
  n_test = NULL,
  sigma = NULL,
  seed = random_seed()
) {
  run("simulate_sinc", c(as.list(environment()), list(...)))
}

simulate_returns <- function(
  ...,
  n = NULL,
  n_test = NULL,
  p = NULL,
  sectors = NULL,
  seed = random_seed()
) {
  run("simulate_returns", c(as.list(environment()), list(...)))
}

fit_summary <- function(
  n,
  correlations,
  ...,
  z = NULL,
  effects = NULL,
  se = NULL,
  p = NULL,
  minus_log10_p = NULL,
  panel_size = NULL,
  omitted = NULL,
  names = NULL,
  frequencies = NULL,
  goal = NULL,
  shrinkage = NULL,
  check_neighbours = NULL,
  expected_signals = NULL,
  tail = NULL,
  level = NULL,
  chains = NULL,
  seed = random_seed(),
  target_ess = NULL,
  score_tolerance = NULL,
  max_iterations = NULL,
  threads = NULL
) {
  run("fit_summary", c(as.list(environment()), list(...)))
}

screen_variants <- function(
  variants,
  ...,
  n = NULL,
  cases = NULL,
  controls = NULL,
  effects = NULL,
  se = NULL,
  frequencies = NULL,
  of_either_allele = NULL,
  panel_frequencies = NULL,
  panel_size = NULL
) {
  run("screen_variants", c(as.list(environment()), list(...)))
}

scan_panel <- function(
  genotypes,
  ...,
  window = NULL,
  overlap = NULL
) {
  run("scan_panel", c(as.list(environment()), list(...)))
}

find_blocks <- function(
  linkage,
  chromosomes,
  ...,
  largest_block = NULL
) {
  run("find_blocks", c(as.list(environment()), list(...)))
}

simulate_gwas <- function(
  ...,
  variants = NULL,
  causal = NULL,
  heritability = NULL,
  n = NULL,
  people = NULL,
  seed = random_seed()
) {
  run("simulate_gwas", c(as.list(environment()), list(...)))
}

compare_priors <- function(
  y,
  ...,
  se = NULL,
  center = NULL,
  priors = NULL,
  tau_scale = NULL,
  threads = NULL
) {
  run("compare_priors", c(as.list(environment()), list(...)))
}

fit_means <- function(
  y,
  ...,
  se = NULL,
  center = NULL,
  prior = NULL,
  tau = NULL,
  tau_scale = NULL,
  expected_signals = NULL,
  c1 = NULL,
  c2 = NULL,
  level = NULL,
  signal_rule = NULL,
  false_sign_rate = NULL,
  draws = NULL,
  seed = random_seed()
) {
  run("fit_means", c(as.list(environment()), list(...)))
}

shrink <- function(
  y,
  tau,
  ...,
  prior = NULL,
  sigma = NULL,
  level = NULL
) {
  run("shrink", c(as.list(environment()), list(...)))
}

prior_density <- function(
  ...,
  prior = NULL,
  tau = NULL,
  theta = NULL,
  kappa = NULL
) {
  run("prior_density", c(as.list(environment()), list(...)))
}

means_likelihood <- function(
  y,
  tau,
  sigma,
  ...,
  prior = NULL
) {
  run("means_likelihood", c(as.list(environment()), list(...)))
}

simulate_means <- function(
  ...,
  n = NULL,
  signals = NULL,
  sigma = NULL,
  replicates = NULL,
  seed = random_seed()
) {
  run("simulate_means", c(as.list(environment()), list(...)))
}

estimation_error <- function(
  estimate,
  truth,
  ...
) {
  run("estimation_error", c(as.list(environment()), list(...)))
}

assess_posterior <- function(
  fit,
  truth,
  ...,
  squared_radii = NULL
) {
  run("assess_posterior", c(as.list(environment()), list(...)))
}

sparse_rates <- function(
  n,
  signals,
  ...
) {
  run("sparse_rates", c(as.list(environment()), list(...)))
}

shrinkage_threshold <- function(
  tau,
  ...,
  prior = NULL
) {
  run("shrinkage_threshold", c(as.list(environment()), list(...)))
}

shrinkage_posterior <- function(
  tau,
  y,
  kappa,
  ...,
  prior = NULL
) {
  run("shrinkage_posterior", c(as.list(environment()), list(...)))
}

laplace_mode <- function(
  y,
  tau,
  ...
) {
  run("laplace_mode", c(as.list(environment()), list(...)))
}

analyse_regression <- function(
  table,
  y,
  ...,
  id = NULL,
  family = NULL,
  event = NULL,
  levels = NULL,
  weights_are = NULL,
  censored = NULL,
  status = NULL,
  strata = NULL,
  offset = NULL,
  exposure = NULL,
  weights = NULL,
  trials = NULL,
  cluster = NULL,
  fold = NULL,
  start = NULL,
  predictors = NULL,
  exclude = NULL,
  unpenalized = NULL,
  missing = NULL,
  reference = NULL,
  interactions = NULL,
  smooth = NULL,
  log = NULL,
  slopes = NULL,
  effect_of = NULL,
  noise_df = NULL,
  prior = NULL,
  expected_signals = NULL,
  tau_scale = NULL,
  tau = NULL,
  slab = NULL,
  unpenalized_scale = NULL,
  sigma_prior = NULL,
  standardize = NULL,
  groups = NULL,
  group_correlation = NULL,
  level = NULL,
  chains = NULL,
  seed = random_seed(),
  target_ess = NULL,
  max_iterations = NULL,
  keep_draws = NULL,
  threads = NULL,
  ties = NULL,
  settle_borderline = NULL,
  loo = NULL,
  sensitivity = NULL,
  protect_unpenalized = NULL,
  slab_prior_scale = NULL,
  bounds = NULL,
  as_is = NULL,
  needs_folds = NULL,
  matrix = NULL,
  matrix_names = NULL
) {
  run("analyse_regression", c(as.list(environment()), list(...)))
}

add_accuracy <- function(
  analysis,
  ...,
  folds = NULL
) {
  run("add_accuracy", c(as.list(environment()), list(...)))
}

add_short_list <- function(
  analysis,
  ...,
  folds = NULL,
  max_size = NULL
) {
  run("add_short_list", c(as.list(environment()), list(...)))
}

analyse_means <- function(
  table,
  y,
  ...,
  se = NULL,
  lower = NULL,
  upper = NULL,
  statistic = NULL,
  p = NULL,
  scale = NULL,
  limits_level = NULL,
  df = NULL,
  id = NULL,
  center = NULL,
  compare = NULL,
  prior = NULL,
  tau = NULL,
  tau_scale = NULL,
  expected_signals = NULL,
  c1 = NULL,
  c2 = NULL,
  level = NULL,
  signal_rule = NULL,
  false_sign_rate = NULL,
  draws = NULL,
  seed = random_seed(),
  threads = NULL,
  bounds = NULL,
  as_is = NULL
) {
  run("analyse_means", c(as.list(environment()), list(...)))
}

analyse_curve <- function(
  table,
  x,
  y,
  ...,
  id = NULL,
  method = NULL,
  bandwidth = NULL,
  max_centers = NULL,
  level = NULL,
  chains = NULL,
  target_ess = NULL,
  seed = random_seed(),
  threads = NULL,
  tau_scale = NULL,
  bounds = NULL,
  as_is = NULL
) {
  run("analyse_curve", c(as.list(environment()), list(...)))
}

analyse_covariance <- function(
  table,
  ...,
  id = NULL,
  columns = NULL,
  exclude = NULL,
  method = NULL,
  level = NULL,
  target_ess = NULL,
  folds = NULL,
  iterations = NULL,
  ridge = NULL,
  seed = random_seed(),
  threads = NULL,
  bounds = NULL,
  as_is = NULL
) {
  run("analyse_covariance", c(as.list(environment()), list(...)))
}

predict_table <- function(
  table,
  model,
  ...,
  id = NULL,
  level = NULL,
  times = NULL,
  bounds = NULL,
  as_is = NULL,
  matrix = NULL,
  matrix_names = NULL
) {
  run("predict_table", c(as.list(environment()), list(...)))
}

guess_columns <- function(
  table,
  ...,
  y = NULL,
  id = NULL
) {
  run("guess_columns", c(as.list(environment()), list(...)))
}

prepare_estimates <- function(
  y,
  ...,
  se = NULL,
  lower = NULL,
  upper = NULL,
  statistic = NULL,
  p = NULL,
  scale = NULL,
  limits_level = NULL,
  center = NULL,
  df = NULL
) {
  run("prepare_estimates", c(as.list(environment()), list(...)))
}

screen_columns <- function(
  x,
  ...
) {
  run("screen_columns", c(as.list(environment()), list(...)))
}

fit_kernel <- function(
  x,
  y,
  ...,
  names = NULL,
  method = NULL,
  bandwidth = NULL,
  max_centers = NULL,
  level = NULL,
  chains = NULL,
  target_ess = NULL,
  seed = random_seed(),
  threads = NULL,
  tau_scale = NULL
) {
  run("fit_kernel", c(as.list(environment()), list(...)))
}

fit_covariance <- function(
  x,
  ...,
  names = NULL,
  method = NULL,
  level = NULL,
  target_ess = NULL,
  folds = NULL,
  iterations = NULL,
  ridge = NULL,
  seed = random_seed(),
  threads = NULL,
  missing = NULL
) {
  run("fit_covariance", c(as.list(environment()), list(...)))
}

impute <- function(
  model,
  x,
  ...,
  names = NULL
) {
  run("impute", c(as.list(environment()), list(...)))
}

score_imputation <- function(
  model,
  x,
  ...,
  names = NULL,
  share = NULL,
  repeats = NULL,
  seed = random_seed()
) {
  run("score_imputation", c(as.list(environment()), list(...)))
}

options_for_names <- list(
  fit_regression = c("names"),
  cross_validate = c("names"),
  select_predictors = c("names"),
  fit_lasso = c("names"),
  fit_model_average = c("names"),
  predict = c("names"),
  predictive_check = c("names"),
  fill_medians = c("names"),
  fit_summary = c("names"),
  analyse_regression = c("matrix_names"),
  predict_table = c("matrix_names"),
  fit_kernel = c("names"),
  fit_covariance = c("names"),
  impute = c("names"),
  score_imputation = c("names")
)

places_in_options <- c("unpenalized", "groups", "categories", "columns", "slopes", "beside", "cells")

places_in_results <- list(
  ColumnScreening = c("serial", "whole_numbers"),
  CorrelationFit = c("contradicted"),
  CovarianceAnalysis = c("rows"),
  CredibleSet = c("columns"),
  CurveAnalysis = c("rows"),
  Edge = c("from", "to"),
  FilledCells = c("row", "column"),
  GroupEffect = c("columns"),
  LassoPath = c("columns"),
  LevelEffect = c("category"),
  MeansAnalysis = c("rows"),
  MeansFit = c("signals"),
  OutsideRange = c("row"),
  RankedModel = c("columns"),
  RegressionDesign = c("rows"),
  SummaryFit = c("incomplete_sets"),
  VariantFault = c("variants")
)
