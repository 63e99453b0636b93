% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{fit_kernel}
\alias{fit_kernel}
\title{Fit kernel}
\description{
A curve or surface, with bands, as a sparse sum of Gaussian kernels centred on the data.
}
\usage{
fit_kernel(
  x,
  y,
  ...,
  names = NULL,
  method = NULL,
  bandwidth = NULL,
  max_centers = NULL,
  level = NULL,
  chains = NULL,
  target_ess = NULL,
  seed = random_seed(),
  threads = NULL,
  tau_scale = NULL
)
}
\arguments{
\item{x}{One number per row, or a row of numbers for inputs of more dimensions.
Give a matrix, or a data frame of numbers.}
\item{y}{Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{Of the columns of \code{x}, so that \code{predict} can match them.
Give strings.}
\item{method}{The horseshoe, or Tipping's relevance vector machine.
Give \code{"horseshoe"} or \code{"rvm"}.
The default is \code{"horseshoe"}.}
\item{bandwidth}{The h of the kernel exp(-d^2/2h^2), in the units of \code{x}. It is one number, or one per column, or a rule:
\code{"evidence"} goes by marginal likelihood, and may warp uneven inputs; \code{"median"} gives exp(-d^2/median
d^2), often too wide.
Give \code{"evidence"} or \code{"median"}, or a number, or numbers.
The default is \code{"evidence"}.}
\item{max_centers}{The most kernels. With more distinct inputs than this, an evenly spread subset carries them.
Give a whole number.
The default is \code{200}.}
\item{level}{The probability of each interval.
Give a number.
The default is \code{0.95}.}
\item{chains}{For the horseshoe. Default 4.
Give a whole number.}
\item{target_ess}{The effective sample size that the horseshoe must reach. Default 400.
Give a number.}
\item{seed}{One seed gives one result, on any number of workers.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{threads}{How many threads run the chains: 0 for one per processor. The result is the same on any number.
Give a whole number.
The default is \code{1}.}
\item{tau_scale}{For the horseshoe: the scale of tau's half-Cauchy prior, with each kernel standardised. By default it is 1
under \code{"evidence"}, and otherwise is set for about ten kernels that matter.
Give a number.}
}
\value{
A list of those of these that apply.
\item{fitted}{The curve at each row of \code{x}, with pointwise bands. \code{predict} gives it elsewhere.}
\item{bandwidth}{One per column of \code{x}, in its units or, if it has a \code{warp}, in those of the warped column.}
\item{centers}{One row per kernel. For \code{"rvm"}, only the relevance vectors.}
\item{weights}{The posterior mean weight of each kernel.}
\item{intercept}{}
\item{sigma}{The standard deviation of the noise: its posterior median, or for \code{"rvm"} its most likely value.}
\item{converged}{}
\item{model}{For \code{predict}. It survives \code{saveRDS}.}
\item{settings}{}
\item{warnings}{}
\item{warp}{If uneven inputs were evened out.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
