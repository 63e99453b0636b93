\name{farrier}
\alias{farrier}
\title{Fit a sparse regression from a formula}
\description{
\code{\link{analyse_regression}} with a formula. Every term is shrunk by the horseshoe prior, unless it is
\code{unpenalized}.
}
\usage{
farrier(formula, data = NULL, family = NULL, subset, weights, ..., seed = random_seed())
}
\arguments{
\item{formula}{The outcome and the terms. See below.}
\item{data}{A data frame, or a list of variables. One that it lacks is looked for where the formula was written.}
\item{family}{The name of a family of \code{\link{analyse_regression}}, or \code{gaussian()}, \code{binomial()} or
\code{poisson()} with its usual link. By default it follows from the outcome, and the summary says what was chosen.}
\item{subset}{The rows to use, as in \code{\link{lm}}.}
\item{weights}{How much each row counts. See \code{weights_are} in \code{\link{analyse_regression}}: a weight is
never a precision, as it is in \code{lm}.}
\item{...}{Other options of \code{\link{analyse_regression}}, such as \code{expected_signals}, \code{missing} and
\code{threads}. \code{unpenalized} and \code{effect_of} may be formulas, such as \code{~ treat + age}.}
\item{seed}{A whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
}
\section{Outcomes}{
\describe{
\item{\code{y}}{Numbers, logical values, labels or a factor. An ordered factor holds grades.}
\item{\code{cbind(successes, failures)}}{Binomial counts.}
\item{\code{Surv(time, status)}, \code{Surv(start, stop, status)}}{Times that may be censored on the right. If the
status is a factor, its first level means censored, its second is the event, and any others compete with that.
\code{event} chooses another.}
}
}
\section{Terms}{
\describe{
\item{\code{x}}{A number, a date in days, a category or a matrix. One matrix may be sparse. A factor's first level is its
reference, and its contrasts are not used. Gaps are imputed, unless \code{missing = "drop-rows"}.}
\item{\code{.}}{Every column that is not the outcome, a weight, an offset, a stratum or a cluster.}
\item{\code{a * b}}{Both, and their product. In the product a number is taken about its mean, so the effect of
\code{a} is that at the mean of \code{b}.}
\item{\code{log(x)}, \code{I(x^2)}, \code{poly(x, 2)}}{Any transformation, which \code{predict} repeats.}
\item{\code{s(x)}}{A smooth curve.}
\item{\code{offset(x)}}{Added to the linear predictor.}
\item{\code{strata(g)}}{A baseline hazard for each label.}
\item{\code{(1 | g)}, \code{(1 | g/h)}}{A random intercept for each cluster. Groupings may be crossed or nested.}
\item{\code{x + (x | g)}}{A random intercept and a random slope, which are correlated.}
}
Any other kind of term is refused by name. So are a model with no intercept, a product of three, and a product
whose factors are not terms too.
}
\value{
The result of \code{\link{analyse_regression}}, with the \code{call} and the \code{formula}.
}
\seealso{\link{farrier-methods}, \code{\link{predict.farrier_regression}}, \code{\link{plot.farrier_regression}}.}
\examples{
fit <- farrier(mpg ~ ., mtcars, unpenalized = ~wt, seed = 1)
summary(fit)
predict(fit, head(mtcars), interval = "prediction")
}
