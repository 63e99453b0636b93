test_that("factors, gaps, logical values, dates and accents arrive as such, and come back", {
  rows <- data.frame(y = trial$y, seen = as.Date("2020-01-01") + round(trial$age), row.names = 201:320)
  rows$town <- factor(trial$arm, labels = c("Z\u00fcrich", iconv("Gen\u00e8ve", "UTF-8", "latin1"), "Bern"))
  rows$smoker <- replace(trial$smoker, 3, NA)
  rows$y[2] <- NA
  found <- rough(y ~ ., rows, missing = "drop-rows")
  expect_named(coef(found), c("(Intercept)", "seen", "town=Gen\u00e8ve", "town=Bern", "smoker=true"))
  expect_identical(which(is.na(fitted(found))), c("202" = 2L, "203" = 3L))
  expect_lt(abs(coef(found)[["seen"]] - 0.05), 0.03)
  predicted <- predict_table(rows[4:6, ], found$model)$tables$predictions
  expect_identical(predicted[names(rows)], rows[4:6, ])
  expect_equal(predicted$mean, unname(fitted(found)[4:6]))
  at_midnight <- transform(rows[4:6, ], seen = as.POSIXct(seen))
  expect_equal(predict(found, at_midnight), fitted(found)[4:6])
})

test_that("a matrix may be dense, sparse, whole numbers or a data frame", {
  skip_if_not_installed("Matrix")
  x <- cbind(a = c(1L, 0L, 2L, 0L, 0L, 3L), b = c(0L, 1L, 1L, 0L, 0L, 0L))
  y <- c(2.1, -1, 3.2, 0.1, -0.2, 5.9)
  lasso <- function(x) fit_lasso(x, y, penalty = 0.05)$coefficients
  expected <- lasso(x + 0)
  expect_identical(expected$name, c("a", "b"))
  sparse <- Matrix::Matrix(x, sparse = TRUE)
  for (same in list(
    x,
    as.data.frame(x),
    sparse,
    as(sparse, "TsparseMatrix"),
    Matrix::Matrix(x, sparse = FALSE)
  )) {
    expect_equal(lasso(same), expected, tolerance = 1e-5)
  }
})

test_that("rows and columns count from 1", {
  expect_identical(fit_means(c(0.1, -0.2, 9, 0.3), se = 1)$signals, 3L)
  x <- as.matrix(trial[c("age", "dose", "noise")])
  found <- fit_regression(x, trial$y, unpenalized = 1, groups = list(2:3), seed = 1)
  expect_identical(found$settings$unpenalized, "age")
  expect_error(fit_regression(x, trial$y, unpenalized = 0), "from 1 to 3", class = "farrier_error")
  expect_identical(found$groups[[1]][c("columns", "names")], list(columns = 2:3, names = c("dose", "noise")))
  expect_equal(
    predict(found, x[, 3:1])$mean,
    drop(found$intercept$mean + x %*% coef(found)),
    tolerance = 1e-3
  )
})

test_that("set.seed() fixes a result, and a seed by name leaves R's generator alone", {
  simulated <- function(...) simulate_regression(n = 5, p = 2, coefficients = 1, ...)$y
  set.seed(3)
  first <- simulated()
  expect_false(identical(simulated(), first))
  set.seed(3)
  expect_identical(simulated(seed = 7), simulated(seed = 7))
  expect_identical(simulated(), first)
  expect_identical(coef(update(fit, threads = 2)), coef(fit))
})

test_that("errors, questions and warnings are conditions with a code, in R's spelling", {
  error <- expect_error(update(fit, expected_signals = -1), "expected_signals", class = "farrier_error")
  expect_identical(error$code, "invalid-option")
  expect_identical(expect_error(update(fit, expected = 1), class = "farrier_error")$code, "unknown-option")
  trial$age[1:4] <- -999
  question <- expect_error(farrier(y ~ age, trial), "as_is", class = "farrier_question")
  expect_true("as_is" %in% vapply(question$choices, `[[`, "", "option"))
  trial$y[1] <- NA
  doubt <- expect_warning(farrier(y ~ dose, trial, seed = 1), class = "farrier_warning")
  expect_identical(doubt$code, "rows-left-out")
})

test_that("any value in any option of any function gives a result or an error of farrier's own", {
  odd <- list(NA, NA_character_, -1, 1.5, "text", numeric(), list(), list(1, "a"), 1i, sum, factor("a"))
  odd <- c(
    odd,
    list(matrix("a"), matrix(0, 0, 0), array(0, c(2, 2, 2)), data.frame(), data.frame(a = I(list(1))))
  )
  valid <- list(table = trial[1:12, c("y", "age")], x = cbind(1:4), y = c(1, 3, 2, 5), model = fit$model)
  set.seed(4)
  for (name in setdiff(sort(getNamespaceExports("farrier")), c("farrier", "read_model", "write_model"))) {
    options <- setdiff(names(formals(name)), "...")
    for (option in sample(options, 12, replace = TRUE)) {
      given <- valid[intersect(names(valid), options)]
      given[[option]] <- sample(odd, 1)[[1]]
      found <- tryCatch(suppressWarnings(do.call(name, given)), error = identity)
      expect_true(!inherits(found, "error") || inherits(found, "farrier_error"), label = paste(name, option))
    }
  }
})

test_that("the progress bar is drawn and then wiped", {
  before <- options(farrier.progress = TRUE)
  on.exit(options(before))
  drawn <- capture.output(invisible(update(fit)), type = "message")
  expect_match(drawn, "^\r\\[[= ]{30}\\] +[0-9]+% .*\r +\r$")
})

test_that("an interrupt stops a long fit, and R carries on", {
  skip_on_os("windows")
  local_mocked_bindings(progress_bar = function() {
    list(draw = function(...) tools::pskill(Sys.getpid(), tools::SIGINT), clear = function() NULL)
  })
  before <- options(farrier.progress = TRUE)
  stopped <- tryCatch(update(fit, target_ess = 1e5, threads = 2), interrupt = function(condition) "stopped")
  options(before)
  expect_identical(stopped, "stopped")
  expect_identical(coef(update(fit)), coef(fit))
})
