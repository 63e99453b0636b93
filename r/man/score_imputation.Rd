% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{score_imputation}
\alias{score_imputation}
\title{Score imputation}
\description{
Hides random entries of complete rows, and measures how well a covariance model fills them.
}
\usage{
score_imputation(
  model,
  x,
  ...,
  names = NULL,
  share = NULL,
  repeats = NULL,
  seed = random_seed()
)
}
\arguments{
\item{model}{Give the \code{model} of a fit, or one from \code{\link{read_model}}.}
\item{x}{Rows that the model has not seen, with nothing missing.
Give a matrix, or a data frame of numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{Give strings.}
\item{share}{The share of each row to hide.
Give a number.
The default is \code{0.5}.}
\item{repeats}{How many times to hide and fill each row.
Give a whole number.
The default is \code{20}.}
\item{seed}{One seed hides the same entries from every model.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
}
\value{
A list of those of these that apply.
\item{squared_error}{Summed over the hidden entries and averaged over the repeats, as in the paper's Table 3.}
\item{rmse}{Per hidden entry.}
\item{coverage}{The share of hidden values within 1.96 standard errors of the filled value.}
\item{settings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
