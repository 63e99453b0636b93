% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{fit_lasso}
\alias{fit_lasso}
\title{Fit lasso}
\description{
The lasso's whole path, and its fit at a given or cross-validated penalty.

Minimises -(log likelihood) / n + penalty * sum |beta_j| with sigma = 1, on glmnet's scale in every
respect.
}
\usage{
fit_lasso(
  x,
  y,
  ...,
  names = NULL,
  family = NULL,
  penalty = NULL,
  rule = NULL,
  folds = NULL,
  unpenalized = NULL,
  standardize = NULL,
  path_length = NULL,
  path_ratio = NULL,
  tolerance = NULL,
  seed = random_seed(),
  offset = NULL,
  weights = NULL,
  trials = NULL,
  status = NULL,
  strata = NULL,
  ties = NULL,
  cluster = NULL,
  start = NULL
)
}
\arguments{
\item{x}{One row per observation and one column per predictor.
Give a matrix, or a data frame of numbers.}
\item{y}{Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{Distinct names for the columns of \code{x}. Default \code{x1}, \code{x2}, ...
Give strings.}
\item{family}{Any but \code{student-t}.
Give \code{"gaussian"}, \code{"logistic"}, \code{"student-t"}, \code{"poisson"}, \code{"negative-binomial"}, \code{"cox"}, \code{"ordinal"} or \code{"multinomial"}.
The default is \code{"gaussian"}.}
\item{penalty}{glmnet's lambda. Left out, it is chosen by cross-validation.
Give a number.}
\item{rule}{Default \code{"minimum"}. Not with \code{penalty}.
Give \code{"minimum"} or \code{"one-standard-error"}.}
\item{folds}{Classes and events are spread evenly. Default 10, or the number of rows if that is less. Not with
\code{penalty}.
Give a whole number.}
\item{unpenalized}{Columns that are not shrunk.
Give names or numbers of columns.}
\item{standardize}{Penalise each coefficient per standard deviation of its column.
Give \code{TRUE} or \code{FALSE}.
The default is \code{TRUE}.}
\item{path_length}{How many penalties are on the path. A given \code{penalty} is added to them.
Give a whole number.
The default is \code{100}.}
\item{path_ratio}{The path's last penalty over its first. Default 0.01 with more columns than rows, and else 0.0001.
Give a number.}
\item{tolerance}{Descent ends when its steps change the fit by less than this share of the null deviance.
Give a number.
The default is \code{1e-12}.}
\item{seed}{For the folds.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{offset}{Added to the linear predictor, such as the log of each row's exposure. Not under \code{multinomial}.
Give numbers.}
\item{weights}{How often each row counts: a weight of 2 gives the same result as that row twice.
Give numbers.}
\item{trials}{Under \code{logistic}: \code{y} is the number of successes out of so many.
Give numbers.}
\item{status}{Under \code{cox}: 1 for an event at time \code{y}, and 0 for a time that is censored.
Give numbers.}
\item{strata}{Under \code{cox}: a label for each row. Each stratum has its own baseline hazard.
Give a factor or a vector of labels.}
\item{ties}{How \code{cox} treats events at the same time. Default \code{"efron"}.
Give \code{"efron"} or \code{"breslow"}.}
\item{cluster}{A label for each row. The folds keep each cluster whole, but the lasso has no random intercepts.
Give a factor or a vector of labels.}
\item{start}{Under \code{cox}: each row is at risk after this time, up to and at \code{y}.
Give numbers.}
}
\value{
A list of those of these that apply.
\item{coefficients}{At \code{penalty}, in the data's own units.
\describe{
\item{name}{}
\item{estimate}{}
\item{class}{Under \code{multinomial}, the class of each entry: all the columns for class 0 come first, and so on.}
}}
\item{intercept}{}
\item{penalty}{}
\item{path}{One entry per penalty, from the largest down.}
\item{validation}{Absent if \code{penalty} was given.}
\item{model}{For predicting, and for \code{\link{write_model}}.}
\item{settings}{}
\item{warnings}{}
\item{dispersion}{As in \code{fit_regression}, for the families that have them.}
\item{cutpoints}{}
\item{intercepts}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
