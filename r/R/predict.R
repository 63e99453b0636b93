predict.farrier_regression <- function(
  object,
  newdata = NULL,
  type = c("response", "probs", "table"),
  interval = c("none", "confidence", "prediction"),
  times = NULL,
  ...
) {
  type <- if (missing(type) && !is.null(times)) "table" else match.arg(type)
  interval <- match.arg(interval)
  rows <- rows_to_predict(object, newdata)
  prediction <- run("predict_table", c(rows, list(model = object$model, times = times, ...)))
  table <- prediction$tables$predictions
  table <- table[seq_along(table) > ncol(rows$table)]
  row.names(table) <- attr(rows$table, "row.names")
  if (type == "table") {
    table
  } else if (type == "probs") {
    if (is.null(table[["predicted"]])) by_row(table, "mean") else probabilities_in(table)
  } else if (interval == "none") {
    by_row(table, if (is.null(table[["predicted"]])) "mean" else "predicted")
  } else {
    limits <- paste0(if (interval == "prediction") "predictive_", c("lower", "upper"))
    cbind(fit = by_row(table, "mean"), lwr = by_row(table, limits[1]), upr = by_row(table, limits[2]))
  }
}

rows_to_predict <- function(fit, newdata) {
  if (is.null(newdata)) {
    return(list(table = attr(fit, "table"), matrix = fit[["options"]][["matrix"]]))
  }
  if (!inherits(fit, "farrier")) {
    return(list(table = as_frame(newdata)))
  }
  newdata <- as_variables(newdata)
  # The core says what follows from a missing column, such as a prediction for a new cluster. So a column
  # that the fit took from its data is never looked for in the workspace.
  lacking <- setdiff(attr(fit$recipes, "from_data"), names(newdata))
  recipes <- Filter(function(recipe) !any(all.vars(recipe) %in% lacking), fit$recipes)
  made <- make_columns(recipes, newdata, environment(fit$formula))
  rows <- choose_rows(made$columns, made$sparse, newdata)
  refuse_undefined(rows$table, newdata)
  rows
}

predict.farrier_curve <- function(object, newdata = attr(object, "table"), ...) {
  by_row(predict_table(newdata, object$model, ...)$tables$predictions, "mean")
}

predict.farrier_result <- function(object, x, ...) {
  predict.farrier_model(object[["model"]], x, ...)
}
