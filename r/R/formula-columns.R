# Evaluates the variables of a formula, on the data of a fit or on new data.

evaluate <- function(recipe, data, scope, label = label_of(recipe)) {
  tryCatch(eval(recipe, data, scope), error = function(error) refuse_term(label, conditionMessage(error)))
}

# Returns the `columns`, any `sparse` matrix, the `names` of the columns that each recipe made, and the
# `recipes` that make the same columns from new data.
make_columns <- function(recipes, data, scope) {
  # Looking a name up in a wide data frame is slow, and in an environment it is not.
  data <- list2env(data[nzchar(names(data))], parent = scope)
  values <- Map(function(recipe, label) evaluate(recipe, data, scope, label), recipes, names(recipes))
  is_sparse <- vapply(values, inherits, NA, "sparseMatrix")
  for (label in names(values)[is_sparse][-1]) {
    refuse_term(label, "a formula may have one sparse matrix. Join them with cbind().")
  }
  blocks <- Map(columns_of, values, names(values))
  list(
    columns = do.call(c, unname(blocks)),
    sparse = if (any(is_sparse)) values[is_sparse][[1]],
    names = lapply(blocks, names),
    # poly(), scale() and the splines note here what they learnt from these rows.
    recipes = Map(stats::makepredictcall, values, recipes)
  )
}

columns_of <- function(value, label) {
  if (inherits(value, "sparseMatrix")) {
    return(list())
  }
  if (inherits(value, "Matrix")) {
    value <- as.matrix(value)
  }
  # In a formula a date is a number. In a table the core would take it for a label.
  if (inherits(value, c("Date", "POSIXt"))) {
    value <- in_days(value)
  }
  if (is.null(value) || !is.atomic(value)) {
    refuse_term(label, "it is not a column of numbers, labels or dates.")
  }
  if (NCOL(value) == 1) {
    return(stats::setNames(list(if (is.matrix(value)) value[, 1] else value), label))
  }
  columns <- lapply(seq_len(ncol(value)), function(j) unname(value[, j]))
  stats::setNames(columns, paste0(label, colnames(value) %||% seq_len(ncol(value))))
}

# The core takes an infinite value for a gap, and would fill it. In log(0), it is not one.
refuse_undefined <- function(table, data) {
  for (name in setdiff(names(table), names(data))) {
    values <- table[[name]]
    row <- if (is.double(values)) which(is.infinite(values) | is.nan(values))[1] else NA
    if (!is.na(row)) {
      refuse_term(name, sprintf("it is %s in row %s.", values[row], row.names(table)[row]))
    }
  }
}

# Leaves log(x) to the core, so that the model needs only x, in any host. Not if x has another use, nor if it
# has zeros, for which the core would take the logarithm of 1 + x. Returns the model, with `logs`.
hand_over_logs <- function(model, data, outcomes) {
  model$logs <- character()
  for (label in grep("^log[(]", model$predictors, value = TRUE)) {
    recipe <- model$recipes[[label]]
    name <- if (head_of(recipe) == "log" && length(recipe) == 2 && is.name(recipe[[2]])) label_of(recipe[[2]])
    is_free <- !is.null(name) && !name %in% c(names(model$recipes), outcomes)
    if (
      is_free && is.numeric(data[[name]]) && !is.matrix(data[[name]]) && all(data[[name]] > 0, na.rm = TRUE)
    ) {
      model$recipes[[label]] <- recipe[[2]]
      names(model$recipes)[names(model$recipes) == label] <- name
      model$logs[label] <- name
    }
  }
  model
}
