\name{farrier-package}
\alias{farrier-package}
\docType{package}
\title{Sparse Bayesian regression and shrinkage with the horseshoe prior}
\description{
Start with \code{\link{farrier}} for a regression, or \code{\link{analyse_means}} for many noisy estimates.

Functions whose names start with \code{analyse_} take a data frame, work out what its columns mean, and return
sentences and data frames. Those that start with \code{fit_} take vectors and matrices, and do as they are told.
Rows and columns count from 1, but classes are coded 0, 1, and so on.
}
\section{Errors and warnings}{
An error has the class \code{farrier_error}, and a reason to doubt a fit is a warning of the class
\code{farrier_warning}. Each has a \code{code}, such as \code{"invalid-option"}, that is the same in every release.

If a table could mean two things, the error is also a \code{farrier_question}. Each of its \code{choices} has a
\code{label}, and the \code{option} and \code{value} with which to call again.
}
\section{Long fits}{
An interactive session shows a progress bar, and \code{options(farrier.progress = FALSE)} hides it. Interrupt a fit
as you would any other R code. \code{threads = 0} uses every processor, and gives the same result.
}
\section{Seeds}{
\code{\link{set.seed}} fixes a fit. A \code{seed} that is given by name draws the same random numbers as it does in
Python, JavaScript and C++, and leaves R's generator alone.
}
