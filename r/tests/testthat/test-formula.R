test_that("a formula gives what the same options give, and what lm() does for strong effects", {
  same <- analyse_regression(
    trial,
    "y",
    predictors = c("age", "dose", "noise", "arm", "smoker"),
    log = "dose",
    seed = 1
  )
  expect_identical(fit$tables$coefficients, same$tables$coefficients)
  reference <- summary(lm(y ~ age + log(dose) + noise + arm + smoker, trial))$coefficients
  gaps <- coef(fit)[c("age", "log(dose)")] - reference[c("age", "log(dose)"), 1]
  expect_lt(max(abs(gaps) / reference[c("age", "log(dose)"), 2]), 0.5)
})

test_that("the dot stands for what it does in terms(), however many columns there are", {
  wide <- as.data.frame(matrix(0, 1, 8, dimnames = list(NULL, c("y", letters[1:7]))))
  labels_of <- function(terms) sort(vapply(terms, function(term) toString(sort(as.character(term))), ""))
  for (formula in c(y ~ ., y ~ . - f, y ~ .^2, y ~ e * ., y ~ . + log(g) + a:g, y ~ (. - b)^2 - a:g)) {
    expected <- variables_of_terms(terms(formula, data = wide))
    expect_identical(labels_of(expand_terms(formula, wide)), labels_of(expected))
  }
  genes <- as.data.frame(matrix(0, 2, 20000))
  expect_length(read_terms(V1 ~ ., genes, list(), "V1")$predictors, 19999)
})

test_that("the dot leaves out columns that play another part", {
  found <- rough(y ~ arm + s(age) + . - dose + offset(noise) + (1 | site), trial, unpenalized = ~arm)
  expect_identical(found$options$predictors, c("arm", "age", "smoker"))
  expect_identical(found$roles, list(offset = "noise", cluster = "site"))
  expect_setequal(found$fit$settings$unpenalized, c("arm=low", "arm=high"))
  expect_identical(found$tables$curves$predictor, "age")
  expect_identical(deparse1(formula(found)), "y ~ arm + s(age) + age + smoker + (1 | site) + offset(noise)")
})

test_that("products are those of lm(), about the means", {
  found <- rough(y ~ age * log(dose) + noise, trial, unpenalized = ~ age * log(dose))
  reference <- lm(y ~ I(age - mean(age)) * I(log(dose) - mean(log(dose))), trial)
  rows <- tidy.farrier_regression(found)[-1, ]
  rows <- rows[rows$term != "noise", ]
  expect_identical(rows$term, c("age", "log(dose)", "age:log(dose)"))
  expect_lt(max(abs(rows$estimate - coef(reference)[-1]) / rows$std.error), 0.5)
})

test_that("transformations are repeated on new rows as they were learnt", {
  found <- rough(y ~ poly(age, 2) + scale(noise) + dose + log(dose) + cut(age, c(0, 50, 99)), trial)
  expect_true(all(c("poly(age, 2)2", "dose", "log(dose)") %in% names(coef(found))))
  expect_equal(predict(found, trial[5:7, ]), fitted(found)[5:7])
  expect_equal(predict(found, trial[5, ]), fitted(found)[5])
})

test_that("a column that new rows lack is not taken from the workspace", {
  age <- 1:3
  found <- rough(y ~ age + dose, trial)
  expect_error(predict(found, trial[age, "dose", drop = FALSE]), "age", class = "farrier_error")
})

test_that("subset and weights are evaluated in the data", {
  found <- rough(y ~ age + dose, trial, subset = arm != "low", weights = 1 + smoker)
  kept <- trial[trial$arm != "low", ]
  expect_identical(names(fitted(found)), row.names(kept))
  expect_identical(found$request$weights, 1 + kept$smoker)
  expect_length(predict(found, kept[c("age", "dose")]), 80)
})

test_that("offsets add up, and may be predictors too", {
  found <- rough(y ~ age + offset(age), trial)
  expect_identical(found$request$offset, trial$age)
  expect_lt(abs(coef(found)[["age"]] - (0.05 - 1)), 0.05)
  found <- rough(y ~ age + offset(log(dose)) + offset(noise), trial)
  expect_identical(found$request$offset, log(trial$dose) + trial$noise)
  expect_equal(predict(found, trial[1:3, ]), fitted(found)[1:3])
})

test_that("groupings may be crossed, nested and have slopes", {
  found <- rough(y ~ log(dose) + (log(dose) | site) + (1 | arm / smoker), trial)
  clusters <- found$tables$clusters
  expect_identical(
    c(table(paste(clusters$grouping, clusters$term))),
    c("arm (Intercept)" = 3L, "arm:smoker (Intercept)" = 6L, "site (Intercept)" = 8L, "site log(dose)" = 8L)
  )
  expect_equal(predict(found, trial[1:3, ]), fitted(found)[1:3])
  expect_warning(predict(found, trial[1:3, c("dose", "arm", "smoker")]), "site", class = "farrier_warning")
})

test_that("Surv() means what it does in coxph()", {
  lung <- survival::lung
  found <- rough(Surv(time, status) ~ sex + age + strata(age > 65), lung, unpenalized = ~sex)
  expect_identical(found$coding[c("column", "event")], list(column = "status", event = "2"))
  strata <- survival::strata
  reference <- survival::coxph(survival::Surv(time, status) ~ sex + strata(age > 65), lung)
  expect_lt(abs(coef(found)[["sex"]] - coef(reference)), 0.5 * sqrt(vcov(reference)))
  expect_true("survival_365" %in% names(predict(found, lung[1:2, ], times = 365)))

  heart <- survival::heart
  heart$spell <- with(heart, survival::Surv(start, stop, event))
  for (found in list(rough(Surv(start, stop, event) ~ age, heart), rough(spell ~ age, heart))) {
    expect_equal(
      found$request[c("y", "status", "start")],
      with(heart, list(y = stop, status = event, start = start))
    )
  }
})

test_that("a factor of statuses holds competing events", {
  trial$end <- factor(rep(c("well", "stroke", "death"), 40), c("well", "stroke", "death"))
  found <- rough(Surv(dose, end) ~ age, trial)
  expect_identical(found$coding[-1], list(event = "stroke", others = "well", competing = "death"))
})

test_that("cbind() and R's families mean what they do in glm()", {
  found <- rough(cbind(ncases, ncontrols) ~ as.integer(alcgp), esoph, family = binomial)
  reference <- glm(cbind(ncases, ncontrols) ~ as.integer(alcgp), binomial, esoph)
  expect_lt(max(abs(coef(found) - coef(reference)) / sqrt(diag(vcov(reference)))), 0.5)
  expect_error(farrier(smoker ~ age, trial, binomial("probit")), "probit", class = "farrier_error")
})

test_that("a matrix, dense or sparse, may be a term", {
  skip_if_not_installed("Matrix")
  set.seed(2)
  words <- Matrix::rsparsematrix(120, 5, 0.3, dimnames = list(NULL, letters[1:5]))
  outcome <- trial$y + 8 * words[, "c"]
  found <- rough(outcome ~ age + words, trial, subset = -1)
  expect_lt(abs(coef(found)[["c"]] - 8), 1)
  expect_equal(predict(found), fitted(found))
  expect_equal(
    unname(predict(found, list(age = trial$age[2:3], words = words[2:3, ]))),
    unname(fitted(found)[1:2])
  )
  alone <- rough(outcome ~ words)
  expect_equal(predict(alone, list(words = words)), fitted(alone))
  dense <- as.matrix(words)
  expect_lt(abs(coef(rough(outcome ~ dense))[["densec"]] - 8), 1)
})

test_that("a term that cannot be fitted is refused by name", {
  refused <- list(
    "age:dose" = y ~ age + age:dose,
    "age:site" = y ~ . + age:site + (1 | site),
    "age:dose:noise" = y ~ age * dose * noise,
    "-1 or 0" = y ~ age - 1,
    "s(age, k = 5)" = y ~ s(age, k = 5),
    "s(age, dose)" = y ~ s(age, dose),
    "s(age):arm" = y ~ s(age) * arm,
    "te(age, dose)" = y ~ te(age, dose),
    "survival::cluster(site)" = y ~ age + survival::cluster(site),
    "0 + age | site" = y ~ age + (0 + age | site),
    "age || site" = y ~ age + (age || site),
    "age | site" = y ~ dose + (age | site),
    "1 | site" = y ~ site + (1 | site),
    "log(smoker + 0)" = y ~ log(smoker + 0),
    "weight" = y ~ age + weight,
    "letters" = y ~ age + letters,
    "cbind(y, age, dose)" = cbind(y, age, dose) ~ noise,
    'Surv(dose, smoker, type = "left")' = Surv(dose, smoker, type = "left") ~ age
  )
  for (term in names(refused)) {
    message <- paste("The term", term, "cannot be fitted")
    expect_error(farrier(refused[[term]], trial), message, fixed = TRUE, class = "farrier_error")
  }
  expect_error(farrier(carb ~ log(am), mtcars), "log(am) cannot be fitted: it is -Inf", fixed = TRUE)
  expect_error(farrier(y ~ age, trial, unpenalized = ~dose), "dose is not a term")
  expect_error(farrier(y ~ age, trial, cluster = "site"), "cluster follows from the formula")
})
