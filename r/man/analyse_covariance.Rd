% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{analyse_covariance}
\alias{analyse_covariance}
\title{Analyse covariance}
\description{
\code{fit_covariance} on every observed cell of a table, with the gaps filled in.
}
\usage{
analyse_covariance(
  table,
  ...,
  id = NULL,
  columns = NULL,
  exclude = NULL,
  method = NULL,
  level = NULL,
  target_ess = NULL,
  folds = NULL,
  iterations = NULL,
  ridge = NULL,
  seed = random_seed(),
  threads = NULL,
  bounds = NULL,
  as_is = NULL
)
}
\arguments{
\item{table}{Give a data frame.}
\item{...}{Not used. Give the other options by their full names.}
\item{id}{The column that names the rows. It is kept exactly as typed, and takes no part in the fit.
Give the name of a column.}
\item{columns}{The columns to relate, by default all but \code{id}. Columns of text are left out, with a status.
Give names of columns.}
\item{exclude}{Columns to leave out.
Give names of columns.}
\item{method}{How the covariance is estimated. \code{"horseshoe"} and \code{"lasso-cholesky"} depend on the order of the
columns.
Give \code{"horseshoe"}, \code{"lasso-cholesky"}, \code{"lasso-and"}, \code{"lasso-or"}, \code{"model-average"} or \code{"sample"}.
The default is \code{"horseshoe"}.}
\item{level}{Of the intervals of filled cells, and of those that decide the horseshoe's edges. Default 0.95.
Give a number.}
\item{target_ess}{For the horseshoe: the effective sample size that each regression must reach, or with gaps the chains
together. Default 400.
Give a number.}
\item{folds}{For the lassos: of the cross-validation in each regression. Default 10, or the rows if they are fewer.
Give a whole number.}
\item{iterations}{For \code{"model-average"}: the moves in each of its four searches. The default grows with the columns, and
is raised if the searches disagree.
Give a whole number.}
\item{ridge}{For \code{"lasso-and"}, \code{"lasso-or"} and \code{"sample"}: the share of each variance to add to it. By default
none, or 0.1 with a warning if there is no estimate without it.
Give a number.}
\item{seed}{One seed gives one result, on any number of workers.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{threads}{How many threads run the regressions or searches: 0 for one per processor. The result is the same on any
number.
Give a whole number.
The default is \code{1}.}
\item{bounds}{What to put for numbers that are given as limits, such as <0.14 or 4+.
Give \code{"half"}, \code{"limit"}, \code{"labels"} or \code{"missing"}.}
\item{as_is}{The doubts to pass over, by the names that their questions give, such as \code{"missing-code"}.
Give strings.}
}
\value{
A list of those of these that apply.
\item{summary}{The answer in plain words, the main finding first.}
\item{tables}{Results by name, as data frames. The first is the main one.
\describe{
\item{edges}{The pairs that are related when all other columns are held fixed, the strongest first.}
\item{partial_correlation}{}
\item{covariance}{}
\item{columns}{Each column's mean and status.}
\item{filled}{The table with its gaps filled, and a status for every row.}
\item{filled_cells}{Each value that was filled in, with its standard error and interval.}
}}
\item{warnings}{The fit's own, and those about rows and columns that were left out.}
\item{methods}{For the methods section of a paper.}
\item{fit}{}
\item{rows}{The rows from which the covariance was estimated: all that were not set aside.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
