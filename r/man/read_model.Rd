\name{read_model}
\alias{read_model}
\alias{write_model}
\title{Share a model with Python, JavaScript or the site}
\description{
A model is all that is needed to predict, as JSON. To keep a whole fit for R, use \code{\link{saveRDS}}.
}
\usage{
read_model(file, text = readLines(file, warn = FALSE, encoding = "UTF-8"))
write_model(model, file)
}
\arguments{
\item{file}{A path or a connection.}
\item{text}{The JSON itself, in place of a file.}
\item{model}{A fit, or its \code{model}.}
}
\details{
A model repeats its own categories, products and curves, and the logarithm of a positive column that is not a term
too. For any other transformation it needs a column that is named like the term, such as \code{I(age^2)}: see
\code{model.frame(fit)}.
}
\value{\code{read_model} returns a model, for \code{\link{predict_table}}.}
\examples{
file <- tempfile(fileext = ".json")
write_model(farrier(mpg ~ wt + log(hp), mtcars, seed = 1), file)
predict_table(data.frame(wt = 3, hp = 150), read_model(file))$tables$predictions
}
