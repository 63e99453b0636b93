% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{simulate_regression}
\alias{simulate_regression}
\title{Simulate regression}
\description{
A sparse regression problem, with its truth.

The defaults are case 1 of Experiment 2 in Carvalho, Polson and Scott (2009), with independent columns.
}
\usage{
simulate_regression(
  ...,
  n = NULL,
  p = NULL,
  coefficients = NULL,
  signals = NULL,
  intercept = NULL,
  correlation = NULL,
  block_size = NULL,
  family = NULL,
  sigma = NULL,
  noise_df = NULL,
  test_rows = NULL,
  seed = random_seed(),
  offset = NULL,
  trials = NULL,
  dispersion = NULL,
  classes = NULL,
  follow_up = NULL,
  clusters = NULL,
  cluster_sd = NULL
)
}
\arguments{
\item{...}{Not used. Give the other options by their full names.}
\item{n}{Rows.
Give a whole number.
The default is \code{60}.}
\item{p}{Columns, each standard normal.
Give a whole number.
The default is \code{50}.}
\item{coefficients}{The first coefficients; the rest are 0. Default \code{c(2, 2, 2, 2, 2, 2, 2, 2, 5, 20)}, cut to \code{p}, and a
twentieth of that for counts and times.
Give numbers.}
\item{signals}{In place of \code{coefficients}.
Give a list of \code{share}, \code{size}, \code{df}.}
\item{intercept}{Give a number.
The default is \code{0}.}
\item{correlation}{Columns j and k have this correlation to the power |j - k|.
Give a number.
The default is \code{0}.}
\item{block_size}{Makes \code{correlation} that of every pair within blocks of this many adjacent columns, with none between.
Give a whole number.}
\item{family}{Give \code{"gaussian"}, \code{"logistic"}, \code{"student-t"}, \code{"poisson"}, \code{"negative-binomial"}, \code{"cox"}, \code{"ordinal"} or \code{"multinomial"}.
The default is \code{"gaussian"}.}
\item{sigma}{The scale of the noise. Default 1; for \code{gaussian} and \code{student-t} only.
Give a number.}
\item{noise_df}{For \code{student-t}. Default 4.
Give a number.}
\item{test_rows}{How many further rows to return as \code{test}. It does not change the first \code{n}.
Give a whole number.
The default is \code{0}.}
\item{seed}{Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{offset}{Added to the linear predictor: one for each row, and then for each test row.
Give numbers.}
\item{trials}{Under \code{logistic}: \code{y} is the number of successes out of so many, up to 10,000.
Give a whole number.}
\item{dispersion}{Under \code{negative-binomial}: theta, where the variance is mu + mu^2 / theta. Default 2.
Give a number.}
\item{classes}{Under \code{ordinal}, whose cutpoints make them equally common at eta = 0, and \code{multinomial}, where column j
acts on class 1 + j mod (K - 1). Default 3.
Give a whole number.}
\item{follow_up}{Under \code{cox}: the mean of the exponential time at which a row is censored. The hazard is exp(eta).
Default 2.
Give a number.}
\item{clusters}{How many clusters to deal the rows into, each with a normal intercept.
Give a whole number.}
\item{cluster_sd}{The sd of those intercepts. Default 1.
Give a number.}
}
\value{
A list of those of these that apply.
\item{x}{A matrix in column-major order. The \code{x} of a regression, a lasso or a prediction may be sparse.}
\item{y}{}
\item{mean}{The expected \code{y} of each row.}
\item{names}{}
\item{beta}{All \code{p} true coefficients: under \code{multinomial}, for each class in turn.}
\item{test}{}
\item{settings}{}
\item{status}{Under \code{cox}.}
\item{cluster}{With \code{clusters}.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
