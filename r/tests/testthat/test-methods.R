test_that("a fit prints its findings, and its summary the coefficients", {
  expect_output(print(fit), strtrim(fit$summary[1], 30), fixed = TRUE)
  expect_output(print(summary(fit), rows = 3), "log[(]dose[)].*more rows")
  expect_output(print(shrink(1:3, 0.1)), "mean")
})

test_that("the usual methods agree with each other", {
  expect_named(coef(fit), c("(Intercept)", "age", "log(dose)", "noise", "arm=low", "arm=high", "smoker=true"))
  expect_equal(unname(fitted(fit) + residuals(fit)), trial$y)
  expect_equal(predict(fit), fitted(fit))
  design <- model.matrix(formula(fit), trial)
  expect_equal(fitted(fit), drop(design %*% coef(fit)), tolerance = 1e-3)
  expect_identical(nobs(fit), 120L)
  expect_equal(sigma(fit), sd(residuals(fit)), tolerance = 0.05)
  expect_named(coef(update(fit, . ~ . - arm - smoker - noise)), c("(Intercept)", "age", "log(dose)"))
})

test_that("intervals have the level that is asked for", {
  narrow <- confint(fit, "age", level = 0.5)
  expect_identical(dimnames(narrow), list("age", c("25 %", "75 %")))
  expect_equal(diff(c(narrow)) / diff(c(confint(fit, "age"))), qnorm(0.75) / qnorm(0.975), tolerance = 0.1)
  limits <- predict(fit, trial, interval = "prediction", level = 0.5)
  expect_equal(mean(limits[, "upr"] - limits[, "lwr"]), 2 * qnorm(0.75) * sigma(fit), tolerance = 0.1)
})

test_that("classes are predicted as factors, in their own order", {
  trial$grade <- cut(trial$y, 3, c("mild", "bad", "awful"), ordered_result = TRUE)
  found <- rough(grade ~ age + log(dose), trial)
  expect_identical(found$fit$settings$family, "ordinal")
  expect_identical(levels(predict(found, trial)), levels(trial$grade))
  expect_equal(unname(rowSums(predict(found, trial[1:2, ], type = "probs"))), c(1, 1))
  expect_error(residuals(found), "residual", class = "farrier_error")
})

test_that("every plot draws, and leaves the device as it was", {
  pdf(NULL)
  on.exit(dev.off())
  before <- par("mfrow", "mai")
  curved <- rough(y ~ s(age) + s(dose), trial)
  for (which in c("coefficients", "curves", "check", "traces")) {
    expect_identical(plot(curved, which, main = "Title"), curved)
  }
  plot(analyse_means(data.frame(y = c(0.1, -0.4, 8, 0.3)), "y", se = 1))
  expect_gt(par("usr")[2], 8)
  plot(analyse_curve(cars, "speed", "dist", method = "rvm"))
  expect_identical(par("mfrow", "mai"), before)
})

test_that("broom's generics give data frames", {
  skip_if_not_installed("generics")
  tidied <- generics::tidy(fit)
  expect_identical(setNames(tidied$estimate, tidied$term), coef(fit))
  expect_identical(tidied$conf.high, unname(confint(fit)[, 2]))
  expect_identical(generics::glance(fit)$nobs, 120L)
  expect_equal(generics::augment(fit, trial)$.resid, unname(residuals(fit)))
  expect_equal(generics::augment(fit, newdata = trial[1:2, ])$.fitted, unname(fitted(fit)[1:2]))
  odds <- rough(smoker ~ y, trial)
  expect_identical(generics::tidy(odds, exponentiate = TRUE)$estimate, odds$tables$ratios$odds_ratio)
})

test_that("posterior gets the fit's own draws", {
  skip_if_not_installed("posterior")
  draws <- posterior::as_draws_array(fit)
  expect_identical(posterior::nchains(draws), 4L)
  age <- posterior::extract_variable_matrix(draws, "b_age")
  expect_equal(median(age), fit$fit$coefficients$median[1])
})

test_that("loo agrees with its own estimate from the draws, and compares fits", {
  skip_if_not_installed("loo")
  skip_if_not_installed("posterior")
  draws <- posterior::as_draws_matrix(fit)
  means <- draws[, c("intercept", paste0("b_", names(coef(fit))[-1]))] %*%
    t(model.matrix(formula(fit), trial))
  densities <- dnorm(sweep(unclass(means), 2, trial$y), 0, c(draws[, "sigma"]), log = TRUE)
  scores <- loo::loo(fit)
  expect_lt(abs(scores$estimates[1, 1] - loo::loo(densities)$estimates[1, 1]), 0.5)
  expect_length(loo::pareto_k_values(scores), 120)
  compared <- loo::loo_compare(list(poor = loo::loo(rough(y ~ age, trial)), good = scores))
  expect_identical(rownames(compared), c("good", "poor"))
})

test_that("a fit survives saveRDS, and can then be carried on", {
  file <- tempfile()
  saveRDS(fit, file)
  again <- readRDS(file)
  expect_identical(predict(again, trial), predict(fit, trial))
  again <- add_short_list(add_accuracy(again, folds = 2), folds = 2)
  expect_true(all(c("accuracy", "short_list") %in% names(again$tables)))
  expect_identical(again$tables$rows$y, trial$y)
  expect_identical(again$design$rows, 1:120)
  expect_identical(predict(again, trial), predict(fit, trial))
})

test_that("a saved model predicts from the columns of the data alone", {
  file <- tempfile()
  write_model(fit, file)
  expect_identical(
    predict_table(trial, read_model(file))$tables$predictions$mean,
    unname(predict(fit, trial))
  )
  expect_identical(expect_error(read_model(text = "{}"), class = "farrier_error")$code, "invalid-model")
})
