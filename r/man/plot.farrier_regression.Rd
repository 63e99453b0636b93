\name{plot.farrier_regression}
\alias{plot.farrier_regression}
\alias{plot.farrier_means}
\alias{plot.farrier_curve}
\title{Plot a fit}
\description{Draws effects with their intervals, curves with their bands, or the checks of a regression.}
\usage{
\method{plot}{farrier_regression}(x, which = c("coefficients", "curves", "check", "traces"), most = 25, ...)
\method{plot}{farrier_means}(x, most = 25, ...)
\method{plot}{farrier_curve}(x, ...)
}
\arguments{
\item{x}{A fit.}
\item{which}{\code{"coefficients"} draws the surest effects first, with a filled point for each that is clear.
\code{"curves"} draws each \code{s()} term. \code{"check"} draws counts in the data as points, over the range of
those simulated from the fit. \code{"traces"} draws the chains.}
\item{most}{How many effects to draw.}
\item{...}{Arguments of \code{\link{plot.default}}, such as \code{main} and \code{xlim}.}
}
\value{\code{x}, invisibly.}
