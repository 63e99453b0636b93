# Methods for the generics of broom, posterior and loo. R registers them when those packages are loaded.
# Their names and arguments are theirs.
# nolint start: object_name_linter, object_length_linter.

tidy.farrier_regression <- function(x, conf.int = TRUE, conf.level = NULL, exponentiate = FALSE, ...) {
  table <- effects_of(at_level(x, conf.level))
  if (exponentiate) {
    ratio <- names(x$tables[["ratios"]])[2]
    if (length(ratio) == 0) {
      refuse("exponentiate needs a family whose effects are odds, rate or hazard ratios.")
    }
    table <- table[!is.na(table[[ratio]]), ]
    table[c("mean", "lower", "upper")] <- table[c(ratio, "ratio_lower", "ratio_upper")]
  }
  wanted <- c(term = "name", y.level = "class", estimate = "mean", std.error = "sd")
  wanted <- c(
    wanted,
    if (conf.int) c(conf.low = "lower", conf.high = "upper"),
    lfsr = "lfsr",
    clarity = "clarity"
  )
  list2DF(lapply(wanted[wanted %in% names(table)], function(name) table[[name]]))
}

tidy.farrier_analysis <- function(x, ...) {
  x$tables[[1]]
}

glance.farrier_regression <- function(x, ...) {
  data.frame(
    family = x$fit$settings$family,
    nobs = stats::nobs(x),
    effective_nonzero = x$fit$effective_nonzero$mean,
    converged = x$fit$converged,
    x$fit$convergence[c("max_rhat", "min_ess_bulk", "min_ess_tail", "draws")]
  )
}

augment.farrier_regression <- function(x, data = stats::model.frame(x), newdata = NULL, ...) {
  if (!is.null(newdata)) {
    newdata$.fitted <- unname(stats::predict(x, newdata, ...))
    return(newdata)
  }
  data$.fitted <- unname(stats::fitted(x))
  data$.resid <- x$tables$rows[["residual"]]
  data
}

as_draws.farrier_regression <- function(x, ...) {
  posterior::as_draws_df(x$tables[["draws"]] %||% refit(x, keep_draws = TRUE)$tables$draws)
}

as_draws.farrier_means <- function(x, ...) {
  posterior::as_draws_df(x$tables[["draws"]] %||% refuse("Call analyse_means() again with draws = 1000."))
}

loo.farrier_regression <- function(x, ...) {
  scores <- x$fit[["loo"]] %||% refit(x, loo = TRUE)$fit$loo
  estimates <- rbind(elpd_loo = c(Estimate = scores$elpd$estimate, SE = scores$elpd$se))
  structure(
    list(
      estimates = estimates,
      pointwise = cbind(elpd_loo = scores$pointwise * (x$request[["weights"]] %||% 1)),
      diagnostics = list(pareto_k = scores$pareto_k),
      verdict = scores$verdict
    ),
    class = c("farrier_loo", "loo")
  )
}

# nolint end

print.farrier_loo <- function(x, digits = 1, ...) {
  print(round(x$estimates, digits), ...)
  say(x$verdict)
  invisible(x)
}
