% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{fit_means}
\alias{fit_means}
\title{Fit means}
\description{
Shrinks many noisy estimates. It integrates by quadrature, so there is no Monte Carlo error.
}
\usage{
fit_means(
  y,
  ...,
  se = NULL,
  center = NULL,
  prior = NULL,
  tau = NULL,
  tau_scale = NULL,
  expected_signals = NULL,
  c1 = NULL,
  c2 = NULL,
  level = NULL,
  signal_rule = NULL,
  false_sign_rate = NULL,
  draws = NULL,
  seed = random_seed()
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
\item{prior}{The name of the prior on the effects, or an object with its name and parameters. Default \code{"horseshoe"}.
Give a prior's name, or a list of its \code{name} and parameters.}
\item{tau}{The global scale: a rule, or a fixed value.
Give a number, or \code{"bayes"}, \code{"truncated"}, \code{"mmle"}, \code{"cv"}, \code{"threshold"}, \code{"known"} or \code{"known-log"}.
The default is \code{"bayes"}.}
\item{tau_scale}{The scale of tau's half-Cauchy prior, under \code{bayes} and \code{truncated}. Default 1.
Give a number.}
\item{expected_signals}{How many means are not at the centre, for the rules \code{known} and \code{known-log}.
Give a number.}
\item{c1}{For \code{threshold}: at least 2. Default 2.1.
Give a number.}
\item{c2}{For \code{threshold}: at least 1. Default 1.1.
Give a number.}
\item{level}{The probability of each interval.
Give a number.
The default is \code{0.95}.}
\item{signal_rule}{Which means count as signals. They are those that a test finds at \code{false_sign_rate}, whatever the prior,
or those whose shrinkage is below one half.
Give \code{"false-sign-rate"} or \code{"shrinkage"}.
The default is \code{"false-sign-rate"}.}
\item{false_sign_rate}{The share of the signals that may be false: truly at the centre, or on its other side.
Give a number.
The default is \code{0.05}.}
\item{draws}{How many independent draws of all the means to return.
Give a whole number.
The default is \code{0}.}
\item{seed}{For \code{draws} alone: nothing else is random.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
}
\value{
A list of those of these that apply.
\item{mean}{}
\item{sd}{}
\item{median}{}
\item{lower}{}
\item{upper}{}
\item{shrinkage}{E[kappa | y]: 0 leaves the observation as it is, and 1 shrinks it to the centre.}
\item{lfsr}{The local false sign rate: the chance that theta is not on the side of the centre that the fit puts it.}
\item{inclusion}{P(theta != centre | y), under \code{discrete-mixture} only.}
\item{signals}{Indices of the means that \code{signal_rule} selects, the surest first.}
\item{tau}{A tau that is fixed or plugged in has \code{log_sd} 0 and an interval of no width; so has a known sigma.}
\item{tau_density}{The posterior density of log tau (natural), at increasing values of tau. Absent unless tau is integrated out.}
\item{tau_bounds}{The range that \code{mmle}, \code{cv} or \code{threshold} was held to, and whether tau sits on an end of it.}
\item{sigma}{A posterior distribution, with an equal-tailed interval at the fit's \code{level}.}
\item{sparsity}{The prior's \code{w}, \code{shape} or \code{delta}, when it was learnt.}
\item{center}{The value shrunk toward.}
\item{log_evidence}{The log marginal likelihood of \code{y}. An estimated sigma enters with p(sigma) = 1/sigma exactly.}
\item{evidence_comparable}{False when tau or the centre was estimated and plugged in, which flatters \code{log_evidence}.}
\item{draws}{One row per mean, and one column per draw.}
\item{settings}{}
\item{warnings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
