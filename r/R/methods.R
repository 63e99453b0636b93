# The methods that R's users expect of a regression. Each picks from the tables that the core wrote.

# The intercepts and the effects, without such parameters as the sd of the clusters.
effects_of <- function(fit) {
  table <- fit$tables$coefficients
  table <- table[!is.na(table$lfsr) | table$name == "(Intercept)", ]
  row.names(table) <- make.unique(names_of_effects(table))
  table
}

names_of_effects <- function(table) {
  if (is.null(table[["class"]])) table$name else paste0(table$class, ":", table$name)
}

# The same fit with other options. Its seed is the same, so it draws the same chains.
refit <- function(fit, ...) {
  if (!inherits(fit, "farrier")) {
    refuse("Call analyse_regression() again with ", sub("^list[(](.*)[)]$", "\\1", deparse1(list(...))), ".")
  }
  options <- fit$options
  options[...names()] <- list(...)
  suppressWarnings(run("analyse_regression", options), classes = "farrier_warning")
}

at_level <- function(fit, level) {
  if (is.null(level) || isTRUE(level == fit$fit$settings$level)) fit else refit(fit, level = level)
}

coef.farrier_regression <- function(object, ...) {
  effects <- effects_of(object)
  stats::setNames(effects$mean, row.names(effects))
}

coef.farrier_regression_fit <- function(object, ...) {
  stats::setNames(object$coefficients$mean, names_of_effects(object$coefficients))
}

confint.farrier_regression <- function(object, parm, level = NULL, ...) {
  object <- at_level(object, level)
  limits <- as.matrix(effects_of(object)[c("lower", "upper")])
  colnames(limits) <- paste(signif(50 + c(-50, 50) * object$fit$settings$level, 4), "%")
  if (missing(parm)) limits else limits[parm, , drop = FALSE]
}

# One value for each row of the data, with NA for any that was left out.
by_row <- function(table, column) {
  if (!column %in% names(table)) {
    refuse(sprintf("This kind of outcome has no \"%s\". Its table has %s.", column, toString(names(table))))
  }
  values <- table[[column]]
  if (is.character(values)) {
    values <- factor(values, colnames(probabilities_in(table)))
  }
  stats::setNames(values, row.names(table))
}

probabilities_in <- function(table) {
  chances <- as.matrix(table[startsWith(names(table), "probability_")], rownames.force = TRUE)
  colnames(chances) <- sub("^probability_", "", colnames(chances))
  chances
}

fitted.farrier_regression <- function(object, ...) {
  by_row(object$tables$rows, "fitted")
}

residuals.farrier_regression <- function(object, ...) {
  by_row(object$tables$rows, "residual")
}

nobs.farrier_regression <- function(object, ...) {
  length(object$design$rows)
}

sigma.farrier_regression <- function(object, ...) {
  object$fit$sigma$mean
}

model.frame.farrier_regression <- function(formula, ...) {
  attr(formula, "table")
}

# With any dot written out, as update() needs.
formula.farrier <- function(x, ...) {
  formula <- x$formula
  if ("." %in% all.vars(formula[[3]])) {
    joined <- function(parts, operator) Reduce(function(a, b) call(operator, a, b), parts)
    terms <- lapply(attr(x$recipes, "terms"), joined, ":")
    formula[[3]] <- joined(
      lapply(terms, function(term) if (head_of(term) == "|") call("(", term) else term),
      "+"
    )
  }
  formula
}
