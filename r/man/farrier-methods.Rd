\name{farrier-methods}
\alias{farrier-methods}
\alias{summary.farrier_analysis}
\alias{print.farrier_summary}
\alias{coef.farrier_regression}
\alias{confint.farrier_regression}
\alias{tidy.farrier_regression}
\alias{augment.farrier_regression}
\alias{as_draws.farrier_regression}
\alias{loo.farrier_regression}
\title{Read a fit}
\description{
\code{print} gives the findings of any analysis in plain words, and \code{summary} adds the details and the main table.
\code{as.data.frame} gives that table alone.

A regression also has \code{coef}, which gives posterior means; \code{confint}, which gives credible intervals;
\code{fitted} and \code{residuals}, on the outcome's own scale; and \code{nobs}, \code{sigma}, \code{formula},
\code{model.frame} and \code{update}.

Once their packages are loaded, it has \pkg{broom}'s \code{tidy}, \code{glance} and \code{augment},
\pkg{posterior}'s \code{as_draws}, and \pkg{loo}'s \code{loo}, whose result \code{loo_compare} takes.
}
\usage{
\method{summary}{farrier_analysis}(object, ...)
\method{print}{farrier_summary}(x, digits = 3, rows = 40, ...)
\method{coef}{farrier_regression}(object, ...)
\method{confint}{farrier_regression}(object, parm, level = NULL, ...)
\method{tidy}{farrier_regression}(x, conf.int = TRUE, conf.level = NULL, exponentiate = FALSE, ...)
\method{augment}{farrier_regression}(x, data = stats::model.frame(x), newdata = NULL, ...)
\method{as_draws}{farrier_regression}(x, ...)
\method{loo}{farrier_regression}(x, ...)
}
\arguments{
\item{object, x}{A fit, or for \code{print} its summary.}
\item{digits, rows}{How many digits and rows to print.}
\item{parm}{The names or numbers of some coefficients.}
\item{level, conf.level}{The probability of each interval, by default that of the fit.}
\item{conf.int}{Whether to give the intervals.}
\item{exponentiate}{Whether to give median odds, rate or hazard ratios.}
\item{data}{The rows that were fitted, with any other columns.}
\item{newdata}{Rows to predict in their place.}
\item{...}{For \code{augment}, options of \code{predict}.}
}
\details{
\code{as_draws}, \code{loo} and another \code{level} run the fit again from its own seed. To spare that time, give
\code{keep_draws = TRUE}, \code{loo = TRUE} or \code{level} to \code{\link{farrier}}.
}
\value{What each generic usually returns. A row that was left out has \code{NA}.}
