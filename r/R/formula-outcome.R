# Reads the left of a formula. Returns the outcome's `columns`, and the `options` that name them.
read_outcome <- function(expression, data, scope) {
  scope <- list2env(list(Surv = function(...) survival::Surv(...)), parent = scope)
  value <- evaluate(expression, data, scope)
  label <- label_of(expression)
  if (inherits(value, "Surv")) {
    read_times(value, expression, data, scope)
  } else if (NCOL(value) == 1) {
    list(columns = columns_of(value, label), options = list(y = label))
  } else if (NCOL(value) == 2 && is.numeric(value)) {
    is_written <- head_of(expression) == "cbind" && length(expression) == 3
    y <- if (is_written) label_of(expression[[2]]) else paste0(label, "[, 1]")
    trials <- paste0("rowSums(", label, ")")
    columns <- stats::setNames(list(value[, 1], rowSums(value)), c(y, trials))
    list(columns = columns, options = list(y = y, trials = trials))
  } else {
    refuse_term(label, "an outcome is one column, Surv(), or cbind(successes, failures).")
  }
}

read_times <- function(times, expression, data, scope) {
  if (!attr(times, "type") %in% c("right", "counting", "mright", "mcounting")) {
    refuse_term(expression, "times may be censored only on the right.")
  }
  roles <- c(if (ncol(times) == 3) "start", "y", "status")
  written <- if (head_of(expression) == "Surv") as.list(match.call(survival::Surv, expression))
  written <- written[intersect(c("time", "time2", "event"), names(written))]
  names <- if (length(written) > 0) vapply(written, label_of, "") else colnames(times)
  columns <- lapply(seq_along(roles), function(j) unclass(times)[, j])
  names(columns) <- c(names, "(status)")[seq_along(roles)]

  # Surv() has coded the status as 0, 1, ... The findings should quote it as the data have it.
  codes <- columns[[length(roles)]]
  states <- attr(times, "states")
  status <- if (length(written) == length(roles)) {
    replace(evaluate(written[[length(roles)]], data, scope), is.na(codes), NA)
  } else if (!is.null(states)) {
    c("censored", states)[codes + 1]
  } else {
    codes
  }
  columns[[length(roles)]] <- status
  label_of_code <- function(code) if (code %in% codes) status[match(code, codes)]
  options <- stats::setNames(as.list(names(columns)), roles)
  options[c("event", "censored")] <- list(label_of_code(1), label_of_code(0))
  list(columns = columns, options = options)
}
