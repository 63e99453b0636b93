say <- function(sentences) {
  writeLines(strwrap(paste("-", sentences, recycle0 = TRUE), exdent = 2))
}

print.farrier_analysis <- function(x, ...) {
  if (!is.null(x[["call"]])) {
    cat(deparse(x$call), "", sep = "\n")
  }
  say(setdiff(x$summary, vapply(x[["answers"]]$details, `[[`, "", "message")))
  writeLines(c("", strwrap(paste("In $tables:", toString(names(x$tables))), exdent = 2)))
  invisible(x)
}

print.farrier_result <- function(x, ...) {
  say(c(x[["convergence"]]$verdict, x[["verdict"]]))
  utils::str(c(unclass(x)), max.level = 1, give.attr = FALSE, no.list = TRUE)
  invisible(x)
}

summary.farrier_analysis <- function(object, ...) {
  parts <- list(summary = object$summary, table = object$tables[[1]], warnings = object$warnings)
  structure(parts, class = "farrier_summary")
}

print.farrier_summary <- function(x, digits = 3, rows = 40, ...) {
  say(x$summary)
  cat("\n")
  shown <- x$table[!names(x$table) %in% c("median", "mcse", "ess_tail")]
  print(utils::head(shown, rows), digits = digits, row.names = FALSE, ...)
  if (nrow(x$table) > rows) {
    cat("... and", nrow(x$table) - rows, "more rows\n")
  }
  if (length(x$warnings) > 0) {
    cat("\nWarnings:\n")
    say(vapply(x$warnings, `[[`, "", "message"))
  }
  invisible(x)
}

as.data.frame.farrier_analysis <- function(x, ...) {
  x$tables[[1]]
}
