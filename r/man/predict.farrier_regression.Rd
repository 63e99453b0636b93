\name{predict.farrier_regression}
\alias{predict.farrier_regression}
\title{Predict from a regression}
\description{\code{\link{predict_table}}, after the transformations of the fit's formula.}
\usage{
\method{predict}{farrier_regression}(
  object,
  newdata = NULL,
  type = c("response", "probs", "table"),
  interval = c("none", "confidence", "prediction"),
  times = NULL,
  ...
)
}
\arguments{
\item{object}{The result of \code{\link{farrier}} or \code{\link{analyse_regression}}.}
\item{newdata}{A data frame, by default the one that was fitted. A list may hold a sparse matrix too.}
\item{type}{\code{"response"} is the expected outcome: a probability for two classes, the likeliest of several, or
a relative hazard. \code{"probs"} is the probability of each class. \code{"table"} is everything, with a status for
each row.}
\item{interval}{A credible interval for the expected outcome, or an interval for a new observation.}
\item{times}{For survival: the times by which to give the chance of no event. It makes \code{"table"} the default.}
\item{...}{Other options of \code{\link{predict_table}}, such as \code{level}.}
}
\value{
A vector; a matrix with \code{interval} or \code{"probs"}; or a data frame. A row that cannot be predicted has
\code{NA}, and a warning says why.
}
