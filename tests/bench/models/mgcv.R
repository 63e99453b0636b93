# Rscript mgcv.R TRAIN.csv TEST.csv: prints the CPU-seconds of the fit, and its error against the column "truth".
files <- commandArgs(trailingOnly = TRUE)
train <- read.csv(files[1])
test <- read.csv(files[2])
formula <- reformulate(sprintf("s(%s)", setdiff(names(train), "y")), "y")
time <- system.time(fit <- mgcv::bam(formula, data = train, select = TRUE))
cat(time[["user.self"]] + time[["sys.self"]], sqrt(mean((predict(fit, test) - test$truth)^2)))
