farrier <- function(formula, data = NULL, family = NULL, subset, weights, ..., seed = random_seed()) {
  if (!inherits(formula, "formula") || length(formula) != 3) {
    refuse("formula must have an outcome and predictors, as in y ~ age + sex.")
  }
  data <- as_variables(data %||% list())
  scope <- environment(formula)
  given <- list(...)
  for (option in intersect(names(given), options_of_formula)) {
    refuse(option, " follows from the formula, so leave it out.")
  }
  weights <- if (!missing(weights)) substitute(weights)
  roles <- lapply(given[intersect(names(given), c("id", "fold", "exposure"))], as.name)
  roles$weights <- if (!is.null(eval(weights, data, scope))) weights

  outcome <- read_outcome(formula[[2]], data, scope)
  model <- read_terms(formula, data, roles, names(outcome$columns))
  model <- hand_over_logs(model, data, names(outcome$columns))
  made <- make_columns(model$recipes, data, scope)
  made$names[names(model$logs)] <- model$logs
  columns <- c(outcome$columns, made$columns)
  rows <- if (!missing(subset)) eval(substitute(subset), data, scope)
  chosen <- choose_rows(columns, made$sparse, data, rows)
  refuse_undefined(chosen$table, data)

  options <- c(outcome$options, term_options(model, made$names))
  for (option in intersect(names(given), c("unpenalized", "effect_of"))) {
    given[[option]] <- named_columns(given[[option]], model, made$names)
  }
  options[names(given)] <- given
  options <- c(chosen, options, list(family = family_name(family), seed = seed))
  fit <- run("analyse_regression", options)
  recipes <- made$recipes[setdiff(names(made$recipes), model$roles$weights)]
  recipes <- structure(recipes, from_data = names(data), terms = model$terms)
  keep_formula(fit, list(call = match.call(), formula = formula, recipes = recipes, options = options))
}

options_of_formula <- c(
  c("table", "y", "predictors", "exclude", "interactions", "smooth", "log", "matrix", "matrix_names"),
  c("status", "start", "strata", "offset", "trials", "cluster", "slopes")
)

# Makes an analysis a fit of a formula, if `source` is or describes one.
keep_formula <- function(analysis, source) {
  if (!is.null(source[["recipes"]])) {
    analysis[parts_of_formula] <- source[parts_of_formula]
    class(analysis) <- c("farrier", class(analysis))
  }
  analysis
}

parts_of_formula <- c("call", "formula", "recipes", "options")

as_variables <- function(data) {
  if (is.list(data)) data else as_frame(data)
}

choose_rows <- function(columns, sparse, data, rows = NULL) {
  count <- if (is.data.frame(data)) nrow(data) else nrow(sparse) %||% max(0, lengths(columns[1]))
  for (name in names(columns)[lengths(columns) != count]) {
    refuse_term(name, sprintf("it has %d values for %d rows.", length(columns[[name]]), count))
  }
  table <- list2DF(as.list(columns), count)
  if (is.data.frame(data)) {
    row.names(table) <- attr(data, "row.names")
  }
  if (!is.null(rows)) {
    rows <- if (is.logical(rows)) which(rep_len(rows, count)) else rows
    table <- table[rows, , drop = FALSE]
    sparse <- if (!is.null(sparse)) sparse[rows, , drop = FALSE]
  }
  list(table = table, matrix = sparse)
}

# Takes R's own families too, as glm() does.
family_name <- function(family) {
  if (is.function(family)) {
    family <- family()
  }
  if (!inherits(family, "family")) {
    return(if (identical(family, "binomial")) "logistic" else family)
  }
  same <- c("gaussian identity" = "gaussian", "binomial logit" = "logistic", "poisson log" = "poisson")
  name <- unname(same[paste(family$family, family$link)])
  if (is.na(name)) {
    refuse(sprintf(
      "The family %s with the %s link cannot be fitted. See ?farrier.",
      family$family,
      family$link
    ))
  }
  name
}

# `unpenalized = ~ treat + log(dose)` names the columns that those terms made.
named_columns <- function(terms, model, made) {
  if (!inherits(terms, "formula")) {
    return(terms)
  }
  unlist(lapply(variables_of_terms(stats::terms(terms)), function(variables) {
    labels <- vapply(variables, function(variable) label_of(without_smooth(variable)), "")
    for (label in setdiff(labels, model$predictors)) {
      refuse(label, " is not a term of the formula.")
    }
    Reduce(function(a, b) c(outer(a, b, paste, sep = ":")), made[labels])
  }))
}
