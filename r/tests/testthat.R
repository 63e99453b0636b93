library(testthat)
library(farrier)

test_check("farrier")
