# tests/hosts/README.md in the repository describes the cases.

shared <- in_repository("tests/hosts")

read_shared <- function(file) {
  jsonlite::read_json(file.path(shared, file))
}

as_vector <- function(cells) {
  unlist(lapply(cells, function(cell) cell %||% NA))
}

as_table <- function(columns) {
  cells <- lapply(columns, function(column) {
    if (column$type == "date") as.Date(as_vector(column$cells)) else as_vector(column$cells)
  })
  list2DF(setNames(cells, vapply(columns, `[[`, "", "name")))
}

run_case <- function(case) {
  options <- case$options
  if ("seed" %in% names(formals(case[["function"]]))) {
    options$seed <- options[["seed"]] %||% 1
  }
  options$table <- if (!is.null(case[["table"]])) as_table(read_shared("tables.json")[[case$table]])
  options$model <- if (!is.null(case[["model"]])) read_model(file.path(shared, case$model))
  result <- do.call(case[["function"]], options)
  if (is.null(case[["then"]])) {
    result
  } else {
    do.call(case$then[["function"]], c(list(result), case$then$options))
  }
}

values_at <- function(result, path) {
  found <- Reduce(`[[`, strsplit(path, ".", fixed = TRUE)[[1]], result)
  if (is.data.frame(found)) {
    names(found)
  } else if (is.character(found)) {
    replace(found, is.na(found), "")
  } else {
    found
  }
}

test_that("R passes the cases that every host must", {
  for (case in read_shared("cases.json")) {
    if (!is.null(case[["error"]])) {
      error <- expect_error(run_case(case), case$error$option, class = "farrier_error")
      expect_identical(error$code, case$error$code)
      next
    }
    result <- suppressWarnings(run_case(case), classes = "farrier_warning")
    said <- result[["summary"]]
    said <- if (isTRUE(case$sampled)) gsub("[0-9]+([.,][0-9]+)*", "#", said) else said
    expect_in(as.character(case$sentences), as.character(said))
    expect_identical(lapply(result[["warnings"]] %||% list(), `[[`, "code"), case$warnings)
    for (value in case$values) {
      found <- values_at(result, value$at)
      expected <- as_vector(value$is)
      if (is.numeric(expected) && length(found) == length(expected)) {
        found <- ifelse((abs(found - expected) <= value$within) %in% TRUE, expected, found)
      }
      expect_equal(found, expected, tolerance = 0, label = paste0(case$name, ": ", value$at))
    }
  }
})
