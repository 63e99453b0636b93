trial <- local({
  set.seed(1)
  n <- 120
  site <- factor(rep(letters[1:8], n / 8))
  rows <- data.frame(
    age = runif(n, 20, 80),
    dose = rexp(n) + 0.1,
    noise = rnorm(n),
    arm = factor(rep(c("placebo", "low", "high"), each = n / 3), c("placebo", "low", "high")),
    smoker = runif(n) < 0.4,
    site = site
  )
  rows$y <- 1 + 0.05 * rows$age + 2 * log(rows$dose) + 2 * (rows$arm == "high") + rnorm(n, sd = 0.5)
  rows
})

fit <- farrier(y ~ age + log(dose) + noise + arm + smoker, trial, seed = 1)

# For tests of what was asked of the core, in which a short run is enough.
rough <- function(...) {
  call <- match.call()
  call[[1]] <- quote(farrier)
  call[c("chains", "target_ess", "seed", "settle_borderline")] <- list(2, 50, 1, FALSE)
  suppressWarnings(eval(call, parent.frame()), classes = "farrier_warning")
}

# Some tests read files that are in the repository but not in the package.
in_repository <- function(...) {
  testthat::skip_if(Sys.getenv("FARRIER_REPOSITORY") == "", "FARRIER_REPOSITORY is not set")
  file.path(Sys.getenv("FARRIER_REPOSITORY"), ...)
}
