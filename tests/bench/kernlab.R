# Reads one sinc data set from each line of standard input: x, y, and the x to predict at, 100 of each.
# Prints the predictions of kernlab's relevance vector machine, and how many kernels it kept.
#   Rscript kernlab.R median|default [centered]
suppressMessages(library(kernlab))
arguments <- commandArgs(trailingOnly = TRUE)

# rvm() stops with an error once a single kernel is left, because diag() takes one number as a size.
rvm_matrix <- unRematchDefinition(getMethod("rvm", "matrix"))
mended <- new.env(parent = environment(rvm_matrix))
mended$diag <- function(x, n = length(x)) if (is.matrix(x)) base::diag(x) else base::diag(x, n)
environment(rvm_matrix) <- mended

# It also stops once none is left. Its curve is then 0.
none_left <- function(error) if (grepl("dims > 0", conditionMessage(error))) NULL else stop(error)

set.seed(1)
sets <- as.matrix(read.table(file("stdin")))
for (set in seq_len(nrow(sets))) {
  data <- matrix(sets[set, ], 100)
  x <- data[, 1, drop = FALSE]
  width <- if (arguments[1] == "median") list(sigma = 1 / median(dist(x)^2)) else "automatic"
  center <- if (length(arguments) > 1) mean(data[, 2]) else 0
  capture.output(fit <- tryCatch(suppressWarnings(rvm_matrix(x, data[, 2] - center, kpar = width)), error = none_left))
  kept <- if (is.null(fit)) integer() else RVindex(fit)
  curve <- if (is.null(fit)) rep(0, 100) else kernelMatrix(kernelf(fit), data[, 3, drop = FALSE], x[kept, , drop = FALSE]) %*% c(alpha(fit))
  cat(center + curve, length(kept), "\n")
}
