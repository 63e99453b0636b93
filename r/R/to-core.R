# R's values, in the forms that core/host/native/call.hpp takes.

prepare_options <- function(options, name) {
  for (pair in list(c("names", "x"), c("matrix_names", "matrix"))) {
    if (pair[1] %in% options_for_names[[name]]) {
      options[[pair[1]]] <- options[[pair[1]]] %||% colnames(options[[pair[2]]])
    }
  }
  # The core would answer with places counted from 0.
  for (option in intersect(names(options), c("unpenalized", "groups", "categories"))) {
    places <- unlist(options[[option]])
    if (is.numeric(places) && !is.null(options[["x"]]) && !all(places %in% seq_len(NCOL(options$x)))) {
      refuse(option, " must be names of columns, or their numbers from 1 to ", NCOL(options$x), ".")
    }
  }
  if (is.matrix(options[["correlations"]])) {
    options$correlations <- list(options$correlations)
  }
  if (is.character(options[["reference"]])) {
    options$reference <- as.list(options$reference)
  }
  for (i in seq_along(options)) {
    options[[i]] <- switch(
      names(options)[i],
      table = core_table(as_frame(options[[i]])),
      analysis = unfinished(options[[i]]),
      core_value(options[[i]], names(options)[i])
    )
  }
  options
}

# `option` is the name of the option or member that holds the value.
core_value <- function(value, option) {
  if (is.data.frame(value)) {
    core_table(value)
  } else if (inherits(value, "sparseMatrix")) {
    sparse <- methods::as(methods::as(methods::as(value, "CsparseMatrix"), "generalMatrix"), "dMatrix")
    list(
      rows = nrow(sparse),
      columns = ncol(sparse),
      column_starts = sparse@p,
      row_indices = sparse@i,
      values = sparse@x
    )
  } else if (inherits(value, "Matrix")) {
    as.matrix(value)
  } else if (is.factor(value)) {
    as.character(value)
  } else if (is.list(value) && !"rows" %in% names(value)) {
    # A list with `rows` is a matrix in the core's own form, in which `columns` is a count.
    Map(core_value, value, names(value) %||% rep(option, length(value)))
  } else if (is.numeric(value) && option %in% places_in_options) {
    value - 1
  } else if (inherits(value, "integer64")) {
    as.double(value)
  } else {
    value
  }
}

as_frame <- function(table) {
  if (!is.data.frame(table) && !is.matrix(table)) {
    refuse("table must be a data frame; received ", class(table)[1], ".")
  }
  as.data.frame(table)
}

core_table <- function(frame) {
  list(rows = nrow(frame), columns = unname(Map(core_column, frame, names(frame))))
}

core_column <- function(column, name) {
  if (NCOL(column) != 1 || !is.atomic(column) || is.complex(column)) {
    refuse(sprintf("The column \"%s\" must hold numbers, labels or dates.", name), code = "invalid-data")
  }
  if (inherits(column, c("Date", "POSIXct"))) {
    as_text <- core_column(as.character(column), name)
    return(c(list(type = "date", values = in_days(column)), as_text[c("name", "codes", "labels")]))
  }
  if (is.logical(column)) {
    column <- factor(column, c(FALSE, TRUE), c("false", "true"))
  }
  if (!is.factor(column) && !is.character(column)) {
    return(list(name = name, type = "number", values = as.double(column)))
  }
  # An empty label is missing, as an empty cell is in a file.
  labels <- setdiff(levels(column) %||% column, c(NA, ""))
  list(
    name = name,
    type = "text",
    codes = match(column, labels) - 1L,
    labels = labels,
    keeps_order = is.factor(column),
    is_ordered = is.ordered(column)
  )
}

in_days <- function(dates) {
  as.double(dates) / if (inherits(dates, "Date")) 1 else 86400
}

# A result as the core gave it, for a function that carries on from it.
unfinished <- function(result) {
  if (!is.list(result)) {
    return(result)
  }
  changed <- attr(result, "unfinished")
  result <- unclass(result)[setdiff(names(result), parts_of_formula)]
  result[names(changed)] <- changed
  result
}
