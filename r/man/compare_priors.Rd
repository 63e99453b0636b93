% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{compare_priors}
\alias{compare_priors}
\title{Compare priors}
\description{
Ranks priors by their evidence on the data, and says whether the data are sparse.
}
\usage{
compare_priors(
  y,
  ...,
  se = NULL,
  center = NULL,
  priors = NULL,
  tau_scale = NULL,
  threads = NULL
)
}
\arguments{
\item{y}{One value per mean, or one row of replicates per mean.
Give a matrix, or a data frame of numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{se}{The standard error of one observation: one number, or one per mean (sigma is then their median). Left out,
the noise level sigma is estimated under Jeffreys' prior.
Give a number, or numbers.}
\item{center}{The value to shrink toward, or \code{"estimate"} for the one of highest marginal likelihood.
Give a number, or \code{"estimate"}.
The default is \code{0}.}
\item{priors}{Default: all twelve.
Give a list, each item a prior's name, or a list of its \code{name} and parameters.}
\item{tau_scale}{The scale of tau's half-Cauchy prior.
Give a number.
The default is \code{1}.}
\item{threads}{How many threads run the priors: 0 for one per processor. The result is the same on any number.
Give a whole number.
The default is \code{1}.}
}
\value{
A list of those of these that apply.
\item{ranking}{The best first. A prior whose posterior is improper on these data is left out, with a warning.}
\item{verdict}{\code{"sparse"} if the horseshoe beats both the normal prior and no effects by a factor of 10, and no prior
without a spike at 0 does better. \code{"dense"} if the normal prior beats the other two by as much. Absent
unless both priors are ranked.}
\item{summary}{The result in plain words.}
\item{center}{The value shrunk toward, which all priors share.}
\item{settings}{}
\item{warnings}{}
\item{any_effects}{Whether any prior, or a single effect, beats no effects at all by a factor of 10. If not, the verdict is
\code{"unclear"}.}
\item{log_bayes_factor_of_one_effect}{For one effect, in any row and typically of four standard errors, against none.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
