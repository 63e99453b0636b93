# The core's results, as R's users expect them: data frames, and places counted from 1.

# `table` is the data frame that was analysed, if any, and `outcome` names a column of it.
finish_result <- function(raw, table = NULL, outcome = NULL) {
  if (!is.list(raw)) {
    return(raw)
  }
  result <- finish(raw[names(raw) != "tables"], attr(raw, "struct"))
  if ("tables" %in% names(raw)) {
    result$tables <- lapply(raw$tables, result_frame, table)
    result <- result[names(raw)]
  }
  # RegressionAnalysis gives farrier_regression, and RegressionFit gives farrier_regression_fit.
  kind <- tolower(gsub("([A-Z])", "_\\1", sub("Analysis$", "", attr(raw, "struct"))))
  structure(
    result,
    class = c(paste0("farrier", kind), if ("tables" %in% names(raw)) "farrier_analysis", "farrier_result"),
    table = table,
    outcome = outcome,
    # add_accuracy() and add_short_list() give it back to the core.
    unfinished = if (attr(raw, "struct") == "RegressionAnalysis") raw[!mapply(identical, raw, result)]
  )
}

finish <- function(value, struct = attr(value, "struct")) {
  if (!is.list(value)) {
    return(value)
  }
  finished <- lapply(value, finish)
  if (is.null(struct)) {
    return(finished)
  }
  for (member in intersect(places_in_results[[struct]], names(finished))) {
    finished[[member]] <- finished[[member]] + 1L
  }
  if (endsWith(struct, "Coefficients")) as.data.frame(finished) else finished
}

result_frame <- function(columns, table) {
  frame <- list2DF(lapply(columns, result_column, table))
  names(frame) <- vapply(columns, `[[`, "", "name")
  follows_rows <- any(vapply(columns, function(column) !is.null(column$original), NA))
  if (follows_rows && nrow(frame) == nrow(table)) {
    row.names(frame) <- attr(table, "row.names")
  }
  frame
}

result_column <- function(column, table) {
  values <- replace(column$values, is.nan(column$values), NA)
  if (!is.null(column$original)) {
    own <- table[[column$original + 1]]
    fills <- if (is.numeric(own) && length(values) > 0) !is.finite(own) & !is.na(values)
    return(if (any(fills)) replace(own, fills, values[fills]) else own)
  }
  switch(
    column$type,
    text = replace(column$labels, column$labels == "", NA)[column$codes + 1],
    date = as.Date(values),
    values
  )
}
